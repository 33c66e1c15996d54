import { describe, expect, test } from 'vitest';
import { gadget, gadgetCrd, said } from './support.ts';

const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));
const fields = (count: number, value) => Object.fromEntries(times(count, (index) => [`f${index}`, value]));
const listOf = (items) => ({ type: 'array', items });

/** Each level's default holds ten of the next. */
const defaultBomb = (depth: number) =>
  depth === 0
    ? { type: 'string', default: 'a' }
    : { ...listOf({ type: 'object', properties: { next: defaultBomb(depth - 1) } }), default: times(10, () => ({})) };

describe('a schema that is built to waste time or memory', () => {
  test.each([
    ['too many schema rules', { type: 'object', properties: fields(20_001, { type: 'string' }) }, fields(20_001, 'a')],
    ['too many default values', defaultBomb(9), [{}]],
    ['too many checks', listOf({ type: 'object', required: Object.keys(fields(1000, 1)) }), times(2000, () => ({}))],
    ['too large, with their repeats', { type: 'string', pattern: '(?:abcdefghij){1000}'.repeat(30) }, 'a'],
    ['too many steps to match', { type: 'string', pattern: '(?:a?){1000}b' }, 'a'.repeat(200_000)],
  ])('is refused for %s', async (what, schema, spec) => {
    expect(await said([gadgetCrd(schema), gadget(spec)])).toEqual([
      expect.stringMatching(`^error limit-exceeded: .*${what}.*: the limit is`),
    ]);
  });

  test('costs nothing for the parts that no object uses', async () => {
    const schema = { type: 'object', properties: fields(20_001, { type: 'string' }) };
    expect(await said([gadgetCrd(schema), gadget({ f7: 7 })])).toEqual([
      expect.stringContaining('f7 must be a string'),
    ]);
  });
});
