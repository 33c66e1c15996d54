import { childOf, isMapping, type Mapping, type Path, type Value } from '../../manifest/value.ts';

/** A schema, and each alternative that it offers. */
function alternatives(schema: Value | undefined): Mapping[] {
  if (!isMapping(schema)) return [];
  const branches = schema.anyOf ?? schema.oneOf;
  return [schema, ...(Array.isArray(branches) ? branches.flatMap(alternatives) : [])];
}

/** The types that a schema allows. None means any. */
export function typesOf(schema: Value | undefined): string[] {
  const types = alternatives(schema).flatMap(({ type, enum: values }) => {
    return type ?? (Array.isArray(values) ? values.map((value) => typeof value) : []);
  });
  return [...new Set(types as string[])];
}

/** The schema of one field or item: `true` if anything goes there, and undefined if nothing may. */
export function childSchema(schema: Value | undefined, step: string | number): Value | undefined {
  if (!schema) return undefined;
  const types = typesOf(schema);
  if (types.length > 0 && !types.includes(typeof step === 'number' ? 'array' : 'object')) return undefined;
  const candidates = alternatives(schema).flatMap(({ items, properties, additionalProperties }) =>
    typeof step === 'number' ? [items] : [childOf(properties, step) ?? additionalProperties],
  );
  return candidates.find(Boolean) ?? (candidates.includes(false) ? undefined : true);
}

export function schemaAt(schema: Value, path: Path): Value | undefined {
  return path.reduce<Value | undefined>(childSchema, schema);
}

export function fieldNames(schema: Value | undefined): string[] {
  return alternatives(schema).flatMap(({ properties }) => (isMapping(properties) ? Object.keys(properties) : []));
}
