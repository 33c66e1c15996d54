import { cloneValue, formatPath, isMapping, valueAt } from '../../../src/manifest/value.ts';

const flipCase = (text: string) =>
  (/^[a-z]/.test(text) ? text[0].toUpperCase() : text[0]?.toLowerCase()) + text.slice(1);

const set = (make) => (parent, key) => {
  parent[key] = make(parent[key]);
};
const rename = (make) => (parent, key) => {
  parent[make(key)] = parent[key];
  delete parent[key];
};
const isText = (value) => typeof value === 'string';
const isNumber = (value) => typeof value === 'number';
const hasName = (_, key) => isText(key);
const always = () => true;

/** Each with the values that it applies to. Many leave the object valid, which tests the other direction. */
const EDITS = {
  drop: [always, (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key])],
  null: [always, set(() => null)],
  'key case': [hasName, rename(flipCase)],
  'key slip': [hasName, rename((key) => `${key} x`)],
  'extra key': [isMapping, set((value) => ({ ...value, surplus: 'x' }))],
  empty: [(value) => !isNumber(value), set((value) => (isText(value) ? '' : Array.isArray(value) ? [] : {}))],
  'as list': [always, set((value) => [value])],
  'as text': [(value) => !isText(value), set((value) => (typeof value === 'object' ? 'text' : String(value)))],
  'as number': [(value) => !isNumber(value), set(() => 1)],
  'repeat item': [(value) => Array.isArray(value) && value.length > 0, set((value) => [...value, value[0]])],
  'text case': [(value) => isText(value) && value !== '', set(flipCase)],
  'other word': [isText, set(() => 'other')],
  'odd text': [isText, set(() => 'Not ok!')],
  'long text': [isText, set(() => 'a'.repeat(64))],
  'dotted text': [isText, set((value) => `1.${value}`)],
  zero: [isNumber, set(() => 0)],
  negative: [isNumber, set(() => -1)],
  fraction: [isNumber, set((value) => value + 0.25)],
  huge: [isNumber, set(() => 2 ** 40)],
};

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const childPath = [...path, Array.isArray(value) ? Number(key) : key];
    return [childPath, ...pathsIn(child, childPath)];
  });
}

/** Every edit of every field, one at a time. The apiVersion and kind stay, since they choose the server's URL. */
export function mutationsOf(object) {
  return pathsIn(object)
    .filter(([first]) => first !== 'apiVersion' && first !== 'kind')
    .flatMap((path) =>
      Object.entries(EDITS)
        .filter(([, [applies]]) => applies(valueAt(object, ...path), path.at(-1)))
        .map(([edit, [, change]]) => ({
          name: `${object.kind} ${formatPath(path)}: ${edit}`,
          build() {
            const copy = cloneValue(object);
            change(valueAt(copy, ...path.slice(0, -1)), path.at(-1));
            return copy;
          },
        })),
    );
}
