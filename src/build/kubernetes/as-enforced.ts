import { POD_SPEC } from '../../schema/built-in/built-ins.ts';
import { ALSO_REQUIRED, CONSTRAINTS, NOT_REQUIRED, ONLY_DECODED, RELATIONS } from './corrections.ts';
import type { Definition, Models, Schema } from './models.ts';

type Definitions = Models['definitions'];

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
      // Top-level metadata has one validator for all kinds.
      const skipped: Record<string, Schema> = roots.has(name) ? { metadata: {} } : {};
      const rules = { required: requiredIn(name, definitions), allOf: RELATIONS.get(name) };
      return [
        [name, { ...closed({ ...validatedFields(name, definitions), ...skipped }), ...whenSet(rules) }],
        [name + DECODED, closed(mapFields(definition, decoded))],
      ];
    }),
  );
}

function requiredIn(name: string, definitions: Definitions): string[] {
  const { properties, required } = definitions[name] as Definition;
  return Object.keys(properties).filter(
    (key) => ALSO_REQUIRED.has(`${name}.${key}`) || (required.includes(key) && !NOT_REQUIRED.has(`${name}.${key}`)),
  );
}

function validatedFields(name: string, definitions: Definitions): Record<string, Schema> {
  const required = requiredIn(name, definitions);
  return mapFields(definitions[name] as Definition, (field, key) => {
    const isStatus = key === 'status' && field.$ref !== undefined;
    if (isStatus || ONLY_DECODED.has(`${name}.${key}`)) return decoded(field);
    // Most of any workload's schema is its pod spec, which has one validator for all kinds.
    const own = { ...(field.$ref === POD_SPEC ? { type: 'object' } : field), ...CONSTRAINTS.get(`${name}.${key}`) };
    const schema = required.includes(key) ? filled(own) : optional(own);
    // An empty list item is read as a blank value, which passes only where every part of it is optional.
    const { items } = own;
    const needsItems = items?.enum || (items?.$ref && requiredIn(items.$ref, definitions).length > 0);
    return needsItems ? { ...schema, items: filled(items) } : schema;
  });
}

function closed(properties: Record<string, Schema>): Schema {
  return { type: ['object', 'null'], properties, additionalProperties: false };
}

/** `required` passes over a null by itself, but a `not` inside a relation would not. */
function whenSet({ required, allOf }: Schema): Schema {
  return { required, ...(allOf !== undefined && { if: { type: 'null' }, else: { allOf } }) };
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
