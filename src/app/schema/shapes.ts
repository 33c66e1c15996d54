import { childOf, isMapping, type Mapping, type Path, type Value } from '../../manifest/value.ts';

// The few shapes of JSON Schema that the app file is made of. Each takes a description, which editors show.

export function text(description: string, more: Mapping = {}): Mapping {
  return { description, type: 'string', minLength: 1, ...more };
}

export function flag(description: string): Mapping {
  return { description, type: 'boolean' };
}

export function choice(description: string, values: string[]): Mapping {
  return { description, type: 'string', enum: values };
}

export function list(description: string, items: Mapping, more: Mapping = {}): Mapping {
  return { description, type: 'array', items, ...more };
}

export function texts(description: string, more: Mapping = {}): Mapping {
  return list(description, { type: 'string', minLength: 1, ...more });
}

/** One item, or a list of them. */
export function oneOrMany(description: string, item: Mapping): Mapping {
  return { description, anyOf: [item, { type: 'array', items: item }] };
}

export function record(description: string, properties: Mapping, required: string[] = []): Mapping {
  return { description, type: 'object', properties, additionalProperties: false, ...(required[0] && { required }) };
}

/** A mapping whose keys the user picks. */
export function map(description: string, values: Value = true, more: Mapping = {}): Mapping {
  return { description, type: 'object', additionalProperties: values, ...more };
}

export function dnsLabel(description: string): Mapping {
  return text(description, { pattern: DNS_LABEL, maxLength: 63 });
}

export const DNS_LABEL = '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$';

/** A schema, and each alternative that it offers. */
export function alternatives(schema: Value | undefined): Mapping[] {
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
