import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wavesmith } from '../support/cli.ts';
import { fuzzed } from '../support/fuzz.ts';
import { readByKubectl } from '../support/kubectl.ts';
import { lacks } from '../support/needs.ts';
import { AWKWARD_SCALARS, awkwardValues, spellings } from './awkward.ts';

const holding = (name, spec: string) =>
  `---\napiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w${name}}\nspec:\n${spec}\n`;
const indented = (text: string) => text.replace(/^(?=.)/gm, '  ');

async function expectSameValues(specs: string[]) {
  const stdin = specs.map((spec, index) => holding(index, spec)).join('');
  const written = readByKubectl(stdin);
  expect(written).toHaveLength(specs.length);
  for (const output of ['yaml', 'json']) {
    const { stdout, stderr } = await wavesmith(['render', '-', '--output', output], { stdin });
    expect(stderr).toBe('');
    for (const [index, object] of readByKubectl(stdout).entries()) expect(object, specs[index]).toEqual(written[index]);
  }
}

describe.skipIf(lacks('kubectl'))("Kubernetes' own reader finds the same in our output as in the input", () => {
  test('for awkward scalars, plain and quoted', () =>
    expectSameValues(AWKWARD_SCALARS.map((text) => `  plain: ${text}\n  quoted: '${text}'\n  list:\n  - ${text}`)));

  test('for awkward keys', () =>
    expectSameValues(
      AWKWARD_SCALARS.filter((text) => !/^(null|~|<<|\d{19,20})$/i.test(text)).map((text) => `  ${text}: a`),
    ));

  test('for random values in random styles', () => expectSameValues(fc.sample(spellings, fuzzed(300)).map(indented)));

  test('for random values in JSON', () =>
    expectSameValues(fc.sample(awkwardValues, fuzzed(300)).map((value) => `  ${asciiJson(value)}`)));

  test('for forms that YAML 1.2 refuses or reads otherwise', () =>
    expectSameValues([
      '  a: {\n  b: 1\n}',
      '  a: "x\ny"',
      '  a: 1\n  a: 2',
      '  a: &x {p: 1}\n  b: {p: 2, <<: *x}',
      '  a: [b:c, d: e, "f":g]',
      '  a: !!binary aGk=\n  b: !!float 1\n  c: !custom 12',
      '  ? a\n  : b\n  c: >+\n\n    d\n\n     e\n',
      '  a: x\u2028    y',
      '  a: "x\u2028y\x85z"',
      '  a: |\n    x\u2028    y\n',
    ]));
});

const asciiJson = (value) =>
  JSON.stringify(value).replace(
    /[\x7f-\u{10ffff}]/gu,
    (char) => `\\U${char.codePointAt(0).toString(16).padStart(8, '0')}`,
  );
