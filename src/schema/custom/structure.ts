import { childOf, isMapping, type Mapping, mappingAt, type Path, stringsAt, type Value } from '../../manifest/value.ts';
import { type Fault, faultAt, unknownField } from '../fault.ts';
import { asSchema, EMBEDDED, INT_OR_STRING, LIST_KEYS, LIST_TYPE, PRESERVES, TYPES } from './definition.ts';

interface Structure {
  readonly faults: Fault[];
  readonly patterns: { readonly source: string; readonly path: Path }[];
}

type Refuse = (keyword: string, problem: string, more?: Partial<Fault>) => void;

const KEYWORDS_BY_TYPE = {
  string: `description format pattern title type ${LIST_TYPE} x-kubernetes-map-type`,
  number: 'maximum minimum multipleOf maxItems minItems maxLength minLength maxProperties minProperties',
  boolean: `exclusiveMaximum exclusiveMinimum nullable uniqueItems ${EMBEDDED} ${INT_OR_STRING} ${PRESERVES}`,
  list: `allOf anyOf oneOf enum required ${LIST_KEYS} x-kubernetes-validations`,
  mapping: 'externalDocs items not properties',
  any: 'additionalProperties default example',
  unsupported: '$ref $schema additionalItems definitions dependencies id patternProperties',
};
const TYPE_OF_KEYWORD = new Map(
  Object.entries(KEYWORDS_BY_TYPE).flatMap(([type, keywords]) => keywords.split(' ').map((word) => [word, type])),
);
const LIST_TYPES = ['atomic', 'map', 'set'];
const KEYWORDS = [...TYPE_OF_KEYWORD.keys()];

/** Checks that a CRD's schema is structural, as the server demands. It reads level by level, up to `mostParts`. */
export function structureOf(root: Mapping, rootPath: Path, mostParts: number): Structure {
  const structure: Structure = { faults: [], patterns: [] };
  const queue: [Value, Path][] = [[root, []]];
  for (const [part, steps] of queue) {
    // The way to a schema's root is the same in every CRD, so messages leave it out.
    const place = (fault: Fault): number => structure.faults.push({ ...fault, path: [...rootPath, ...fault.path] });
    const refuse: Refuse = (keyword, problem, more) =>
      place(faultAt('invalid-crd', keyword ? [...steps, keyword] : steps, problem, { atValue: false, ...more }));
    if (part !== null && !isMapping(part)) {
      refuse('', 'must be a mapping');
      continue;
    }
    const schema = part ?? {};
    for (const keyword of Object.keys(schema)) {
      const expected = TYPE_OF_KEYWORD.get(keyword);
      if (expected === undefined) place(unknownField(steps, keyword, KEYWORDS));
      else checkKeyword(keyword, expected, schema[keyword] as Value, refuse);
    }
    checkType(schema, schema === root, refuse);
    if (schema[LIST_TYPE] === 'map') checkListKeys(schema, refuse);
    if (typeof schema.pattern === 'string') {
      structure.patterns.push({ source: schema.pattern, path: [...rootPath, ...steps, 'pattern'] });
    }
    const properties = mappingAt(schema, 'properties');
    for (const key of Object.keys(properties)) {
      if (queue.length < mostParts) queue.push([properties[key] as Value, [...steps, 'properties', key]]);
    }
    for (const keyword of ['items', 'additionalProperties']) {
      const child = asSchema(schema[keyword]);
      if (child && queue.length < mostParts) queue.push([child, [...steps, keyword]]);
    }
  }
  return structure;
}

function checkKeyword(keyword: string, expected: string, value: Value, refuse: Refuse): void {
  if (value === null || expected === 'any') return;
  const found = Array.isArray(value) ? 'list' : isMapping(value) ? 'mapping' : typeof value;
  if (expected === 'unsupported') {
    refuse(keyword, 'is not supported in a CRD');
  } else if (found.replace('bigint', 'number') !== expected) {
    refuse(keyword, `must be a ${expected}`);
  } else if (keyword === 'uniqueItems' && value) {
    refuse(keyword, 'cannot be true', { hints: [`write "${LIST_TYPE}: set"`] });
  } else if (keyword === PRESERVES && !value) {
    refuse(keyword, 'must be true or left out');
  } else if (keyword === LIST_TYPE && !LIST_TYPES.includes(value as string)) {
    refuse(keyword, `must be one of ${LIST_TYPES.join(', ')}`);
  }
}

function checkType(schema: Mapping, isRoot: boolean, refuse: Refuse): void {
  const { type, additionalProperties: others } = schema;
  if (!type) {
    const isOpen = schema[PRESERVES] === true || schema[INT_OR_STRING] === true;
    if (!isOpen) refuse('', isRoot ? 'has a schema with no type' : 'needs a type');
  } else if (typeof type === 'string' && !TYPES.includes(type)) {
    refuse('type', `must be one of ${TYPES.join(', ')}`, { choice: { written: type, among: TYPES } });
  } else if (isRoot && type !== 'object') {
    refuse('type', 'must be object at the root of a schema');
  } else if (type === 'array' && !schema.items) {
    refuse('', 'is an array, and needs items');
  }
  if ((others === false || isMapping(others)) && Object.keys(mappingAt(schema, 'properties')).length > 0) {
    refuse('additionalProperties', 'cannot be used together with properties');
  }
}

function checkListKeys(schema: Mapping, refuse: Refuse): void {
  const keys = stringsAt(schema, LIST_KEYS);
  if (keys.length === 0) refuse(LIST_TYPE, `is map, and needs ${LIST_KEYS}`);
  const required = new Set(stringsAt(schema, 'items', 'required'));
  const properties = mappingAt(schema, 'items', 'properties');
  const loose = keys.find((key) => !required.has(key) && childOf(childOf(properties, key), 'default') === undefined);
  if (loose !== undefined) refuse(LIST_KEYS, `names "${loose}", which must be required or have a default`);
}
