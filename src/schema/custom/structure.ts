import { childOf, isMapping, type Mapping, mappingAt, type Path, stringsAt, type Value } from '../../manifest/value.ts';
import { type Fault, faultAt, unknownField } from '../fault.ts';
import { asSchema, INT_OR_STRING, LIST_KEYS, LIST_TYPE, PRESERVES, TYPES } from './definition.ts';
import { isKeyword, KEYWORDS, keywordProblem } from './keywords.ts';

interface Structure {
  readonly faults: Fault[];
  readonly patterns: { readonly source: string; readonly path: Path }[];
}

type Refuse = (keyword: string, problem: string, more?: Partial<Fault>) => void;

const LIST_TYPES = ['atomic', 'map', 'set'];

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
      if (isKeyword(keyword)) checkKeyword(keyword, schema[keyword] as Value, refuse);
      else place(unknownField(steps, keyword, KEYWORDS));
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

function checkKeyword(keyword: string, value: Value, refuse: Refuse): void {
  if (value === null) return;
  const problem = keywordProblem(keyword, value);
  if (problem) {
    refuse(keyword, problem);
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
