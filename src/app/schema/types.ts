import type { Place } from '../../diagnostics/place.ts';
import type { Document } from '../../manifest/documents.ts';
import { resolvePlain } from '../../manifest/scalars.ts';
import { isMapping, type Path, type Value, valueAt } from '../../manifest/value.ts';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping',
};

export function describeTypes(types: readonly string[]): string {
  return [...new Set(types)]
    .filter((type) => type !== 'null')
    .map((type) => TYPE_NAMES[type])
    .join(' or ');
}

/** Its type, and never the value itself, which may be a secret. */
export function describeValue(value: Value | undefined): string {
  if (value === null || value === undefined) return 'empty';
  if (typeof value === 'bigint') return 'too large a number';
  if (typeof value === 'boolean') return 'a boolean';
  if (typeof value === 'number' && !Number.isInteger(value)) return 'a decimal number';
  return describeTypes([Array.isArray(value) ? 'array' : typeof value]);
}

/** A key or scalar as the file spells it, where the file may be shown. */
export function spellingAt({ excerpt, column = 1, length = 0 }: Place): string | undefined {
  return excerpt?.slice(column - 1, column - 1 + length);
}

export function typeHints(types: readonly string[], document: Document, path: Path): string[] {
  const value = valueAt(document.value, ...path);
  if (value === null) return ['give it a value, or remove the key'];
  if (types.includes('string') && typeof value !== 'object') {
    const spelling = spellingAt(document.origin.locate(path, 'value'));
    if (spelling === undefined || resolvePlain(spelling) !== value) return ['put it in quotes'];
    return [
      spelling === String(value) ? `write "${spelling}"` : `YAML reads ${spelling} as ${value}: write "${spelling}"`,
    ];
  }
  if (
    typeof value === 'string' &&
    types.some((type) => typeof resolvePlain(value) === type.replace('integer', 'number'))
  ) {
    return ['remove the quotes'];
  }
  if (typeof value === 'string' && value.includes('\n') && ['array', 'object'].some((type) => types.includes(type))) {
    return ['remove the "|" or ">", so that the lines below are read as YAML'];
  }
  if (types.includes('array')) return [isMapping(value) ? 'start each item with "- "' : 'put it in square brackets'];
  return [];
}
