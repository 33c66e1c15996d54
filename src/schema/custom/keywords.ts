import { isMapping, type Value } from '../../manifest/value.ts';
import { EMBEDDED, INT_OR_STRING, LIST_KEYS, LIST_TYPE, PRESERVES } from './definition.ts';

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

/** Every keyword that the server reads in a CRD's schema, if only to refuse it. */
export const KEYWORDS = [...TYPE_OF_KEYWORD.keys()];

export function isKeyword(word: string): boolean {
  return TYPE_OF_KEYWORD.has(word);
}

/** Why the server cannot use a keyword with this value, as in `must be a number`. */
export function keywordProblem(keyword: string, value: Value): string | undefined {
  const expected = TYPE_OF_KEYWORD.get(keyword) ?? 'any';
  if (value === null || expected === 'any') return undefined;
  if (expected === 'unsupported') return 'is not supported in a CRD';
  return typeOf(value) === expected ? undefined : `must be a ${expected}`;
}

function typeOf(value: Value): string {
  if (Array.isArray(value)) return 'list';
  if (isMapping(value)) return 'mapping';
  return typeof value === 'bigint' ? 'number' : typeof value;
}
