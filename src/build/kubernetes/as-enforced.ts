import { POD_SPEC } from '../../schema/built-in/built-ins.ts';
import { ALSO_REQUIRED, CONSTRAINTS, NOT_REQUIRED, ONLY_DECODED } from './corrections.ts';
import type { Definition, Models, Schema } from './models.ts';

/** The ending of a definition's twin, which holds only what Go's JSON decoder insists on. */
const DECODED = 'Decoded';

/** The schema of each definition, as the API server enforces it. */
export function asEnforced({ definitions, kinds }: Models): Record<string, Schema> {
  for (const field of [...NOT_REQUIRED, ...ALSO_REQUIRED, ...ONLY_DECODED, ...CONSTRAINTS.keys()]) {
    const [name = '', key = ''] = field.split('.');
    if (!definitions[name]?.properties[key]) throw new Error(`a correction names ${field}, which does not exist`);
  }
  const roots = new Set(kinds.map(({ definition }) => definition));
  return Object.fromEntries(
    Object.entries(definitions).flatMap(([name, definition]) => {
      const isRoot = roots.has(name);
      // The server discards a committed status. Top-level metadata has one validator for all kinds.
      const skipped = isRoot ? { status: {}, metadata: {} } : {};
      return [
        [name, validated(name, definition, skipped)],
        [name + DECODED, closed(mapFields(definition, decoded), isRoot ? { status: {} } : {})],
      ];
    }),
  );
}

function validated(name: string, definition: Definition, skipped: object): Schema {
  const isRequired = (key: string): boolean =>
    ALSO_REQUIRED.has(`${name}.${key}`) || (definition.required.includes(key) && !NOT_REQUIRED.has(`${name}.${key}`));
  const properties = mapFields(definition, (field, key) => {
    if (ONLY_DECODED.has(`${name}.${key}`)) return decoded(field);
    // Most of any workload's schema is its pod spec, which has one validator for all kinds.
    const own = field.$ref === POD_SPEC ? { type: 'object' } : field;
    const constrained = { ...own, ...CONSTRAINTS.get(`${name}.${key}`) };
    return isRequired(key) ? filled(constrained) : optional(constrained);
  });
  return { ...closed(properties, skipped), required: Object.keys(properties).filter(isRequired) };
}

function closed(properties: Record<string, Schema>, skipped: object): Schema {
  return { type: ['object', 'null'], properties: { ...properties, ...skipped }, additionalProperties: false };
}

function mapFields({ properties }: Definition, change: (field: Schema, key: string) => Schema): Record<string, Schema> {
  return Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, change(field, key)]));
}

function withChildren(schema: Schema, change: (child: Schema) => Schema): Schema {
  const { items, additionalProperties: values } = schema;
  return { ...schema, ...(items && { items: change(items) }), ...(values && { additionalProperties: change(values) }) };
}

/** Go reads null, and an empty string, as a field that was left out. */
function optional(schema: Schema): Schema {
  return {
    ...withChildren(schema, optional),
    ...(schema.type && { type: [schema.type, 'null'].flat() }),
    ...(schema.enum && { enum: [...schema.enum, '', null] }),
  };
}

function filled(schema: Schema): Schema {
  if (schema.$ref) return { ...schema, type: 'object' };
  return {
    ...withChildren(schema, optional),
    ...(schema.type === 'string' && { not: { const: '' } }),
    ...(schema.type === 'array' && { minItems: 1 }),
  };
}

function decoded(schema: Schema): Schema {
  if (schema.$ref) return { $ref: schema.$ref + DECODED };
  return { ...withChildren(schema, decoded), enum: undefined, type: schema.type && [schema.type, 'null'].flat() };
}
