import { listAt, type Mapping, mappingAt, setKey, stringsAt, type Value } from '../../manifest/value.ts';
import { TAKES_LISTS } from '../engine/translate.ts';
import type { Budget } from './budget.ts';
import { asSchema, INT_OR_STRING, LIST_KEYS, LIST_TYPE, TYPES } from './definition.ts';
import { CUSTOM_FORMATS } from './formats.ts';

const COUNTS = ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'];
const BOUNDS = { minimum: 'exclusiveMinimum', maximum: 'exclusiveMaximum' };

/**
 * A CRD's schema in ajv's dialect, less the parts that no object reached. Only well-formed keywords are carried over,
 * so ajv never sees what the repository wrote.
 */
export function toJsonSchema(
  root: Mapping,
  used: Pick<ReadonlySet<Mapping>, 'has'>,
  budget: Budget,
): { schema: Mapping; patterns: string[] } {
  const patterns: string[] = [];
  // `Admission` does not walk into the branches of a choice, so they are kept whole.
  const convert = (schema: Mapping, inBranch: boolean): Mapping => {
    const required = stringsAt(schema, 'required');
    budget.spend('rules', 1 + required.length / 10);
    const result = valueRules(schema);
    if (required.length > 0) result.required = required;
    if (typeof result.pattern === 'string') patterns.push(result.pattern);
    const carry = (into: Mapping, key: string, value: Value | undefined, whole = inBranch): void => {
      const child = asSchema(value);
      if (child && (whole || used.has(child))) setKey(into, key, convert(child, whole));
    };
    const properties: Mapping = {};
    for (const [key, child] of Object.entries(mappingAt(schema, 'properties'))) carry(properties, key, child);
    if (Object.keys(properties).length > 0) result.properties = properties;
    carry(result, 'items', schema.items);
    if (Object.keys(mappingAt(schema, 'properties')).length === 0) {
      carry(result, 'additionalProperties', schema.additionalProperties);
    }
    carry(result, 'not', schema.not, true);
    for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
      const branches = listAt(schema, keyword).map((branch) => convert(asSchema(branch) ?? {}, true));
      if (branches.length > 0) result[keyword] = branches;
    }
    return schema.nullable === true ? { if: { type: 'null' }, else: result } : result;
  };
  return { schema: convert(root, false), patterns };
}

function valueRules(schema: Mapping): Mapping {
  const rules: Mapping = {};
  if (schema[INT_OR_STRING] === true) rules.type = ['integer', 'string'];
  else if (TYPES.includes(schema.type as string)) rules.type = schema.type as string;
  if (typeof schema.format === 'string' && Object.hasOwn(CUSTOM_FORMATS, schema.format)) rules.format = schema.format;
  if (schema.type === 'string' && schema.format) rules[TAKES_LISTS] = true;
  if (typeof schema.pattern === 'string') rules.pattern = schema.pattern;
  const allowed = listAt(schema, 'enum');
  if (allowed.length > 0 && allowed.every(isPlain)) rules.enum = allowed;
  for (const keyword of COUNTS) if (Number.isSafeInteger(schema[keyword])) rules[keyword] = schema[keyword] as number;
  for (const [bound, exclusive] of Object.entries(BOUNDS)) {
    if (Number.isFinite(schema[bound])) rules[schema[exclusive] === true ? exclusive : bound] = schema[bound] as number;
  }
  if (Number.isFinite(schema.multipleOf) && Number(schema.multipleOf) > 0) rules.multipleOf = Number(schema.multipleOf);
  if (schema[LIST_TYPE] === 'set') rules.uniqueBy = [];
  if (schema[LIST_TYPE] === 'map') rules.uniqueBy = stringsAt(schema, LIST_KEYS);
  return rules;
}

function isPlain(value: Value): boolean {
  return value === null || (typeof value !== 'object' && typeof value !== 'bigint');
}
