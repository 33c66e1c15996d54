import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps, parseSpan, sizeOf, without } from '../../src/packs/cluster-api/spans.ts';
import { fuzzed } from '../support/fuzz.ts';

test.each([
  ['192.0.2.7', 1n],
  ['192.0.2.250-192.0.3.5', 12n],
  ['192.0.2.9/28', 16n],
  ['2001:db8::/120', 256n],
  ['2001:DB8::ffff-2001:db8:0:0:0:0:1:1', 3n],
  ['::1', 1n],
])('%s holds %i', (text, size) => {
  expect(sizeOf([parseSpan(text)])).toBe(size);
});

test.each([
  '',
  '192.0.2',
  '192.0.2.256',
  '192.0.2.01',
  '192.0.2.9-192.0.2.1',
  '192.0.2.1-9',
  '192.0.2.1 - 192.0.2.9',
  '192.0.2.1,192.0.2.2',
  '192.0.2.0/33',
  '192.0.2.0/',
  '192.0.2.1-2001:db8::1',
  '1::2::3',
  'example.com',
])('"%s" is no span', (text) => {
  expect(parseSpan(text)).toBeUndefined();
});

test('spans agree with the sets that they stand for', () => {
  const span = fc
    .tuple(fc.nat(40), fc.nat(6))
    .map(([first, more]) => ({ first: BigInt(first), last: BigInt(first + more) }));
  const members = (spans) =>
    spans.flatMap(({ first, last }) => Array.from({ length: Number(last - first) + 1 }, (_, i) => Number(first) + i));
  const property = fc.property(fc.array(span), fc.array(span), (spans, holes) => {
    const all = members(spans);
    const left = new Set(all.filter((value) => !members(holes).includes(value)));
    expect(sizeOf(without(spans, holes))).toBe(BigInt(left.size));
    expect([...overlaps(spans)].length > 0).toBe(new Set(all).size < all.length);
  });
  fc.assert(property, fuzzed(100));
});
