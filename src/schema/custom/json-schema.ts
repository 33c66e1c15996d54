import {
  listAt,
  type Mapping,
  mappingAt,
  type Path,
  setKey,
  stringsAt,
  type Value,
  valueAt,
} from '../../manifest/value.ts';
import { TAKES_LISTS } from '../engine/translate.ts';
import type { Budget } from './budget.ts';
import { asSchema, INT_OR_STRING, LIST_KEYS, LIST_TYPE, TYPES } from './definition.ts';
import { CUSTOM_FORMATS } from './formats.ts';

const COUNTS = ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'];
const BOUNDS = { minimum: 'exclusiveMinimum', maximum: 'exclusiveMaximum' };

/** A part of a CRD's schema, and the way to it from the root. */
export interface SchemaPart {
  readonly schema: Mapping;
  readonly path: Path;
}

/**
 * A CRD's schema in ajv's dialect, less the parts that no object reached. Only well-formed keywords are carried over,
 * so ajv never sees what the repository wrote.
 */
export function toJsonSchema(
  root: Mapping,
  used: Pick<ReadonlySet<Mapping>, 'has'>,
  budget: Budget,
): { schema: Mapping; parts: SchemaPart[] } {
  const parts: SchemaPart[] = [];
  // `Admission` does not walk into the branches of a choice, so they are kept whole.
  const convert = (schema: Mapping, path: Path, inBranch: boolean): Mapping => {
    const required = stringsAt(schema, 'required');
    budget.spend('rules', 1 + required.length / 10);
    parts.push({ schema, path });
    const result = valueRules(schema);
    if (required.length > 0) result.required = required;

    const carry = (into: Mapping, steps: readonly string[], whole = inBranch): void => {
      const child = asSchema(valueAt(schema, ...steps));
      if (!child || !(whole || used.has(child))) return;
      setKey(into, steps.at(-1) as string, convert(child, [...path, ...steps], whole));
    };
    const fields = Object.keys(mappingAt(schema, 'properties'));
    const properties: Mapping = {};
    for (const field of fields) carry(properties, ['properties', field]);
    if (Object.keys(properties).length > 0) result.properties = properties;
    carry(result, ['items']);
    if (fields.length === 0) carry(result, ['additionalProperties']);
    carry(result, ['not'], true);
    for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
      const branches = listAt(schema, keyword).map((branch, index) =>
        convert(asSchema(branch) ?? {}, [...path, keyword, index], true),
      );
      if (branches.length > 0) result[keyword] = branches;
    }
    return schema.nullable === true ? { if: { type: 'null' }, else: result } : result;
  };
  return { schema: convert(root, [], false), parts };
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
