import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { toJson } from '../../src/manifest/json.ts';
import { select } from '../../src/manifest/select.ts';
import { setKey, valueAt } from '../../src/manifest/value.ts';
import { wavesmith } from '../support/cli.ts';
import { folderWith, ROOT } from '../support/files.ts';
import { fuzzed } from '../support/fuzz.ts';

// For a long run: FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run --project unit test/app/fuzz
const SETTINGS = fuzzed(60);
const TIMEOUT = 60_000 + SETTINGS.numRuns * 100;

const FIXTURE = join(ROOT, 'test/app/fixtures/full-app');
const TEXT = readFileSync(join(FIXTURE, 'wavesmith.yaml'), 'utf8');
const FIELDS = select(parse(TEXT), '**').slice(1);
const VOCABULARY = [
  ...new Set(FIELDS.flatMap(({ path, value }) => [path.at(-1), value]).filter((word) => typeof word === 'string')),
];
const NASTY = [
  '',
  '.',
  '..',
  '*',
  '-',
  '/',
  '/spec/-',
  '0',
  '2.10',
  'null',
  '[',
  '{}',
  '\0',
  '__proto__',
  'constructor',
];
const MORE_FIELDS = ['helm', 'from', 'move', 'copy', 'remove', 'test', 'health', 'maven', 'mirrors', 'traits', 'awx'];

const word = fc.constantFrom(...VOCABULARY, ...NASTY, ...MORE_FIELDS);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    word,
    fc.constantFrom(null, true, 0, -1.5, 2n ** 60n),
    fc.constantFrom(...FIELDS.map((field) => field.value)),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(word, tie('value'), { maxKeys: 2 }),
  ),
}));

/** Whatever the input: no crash, all or nothing, a code on every error, and no change to any prototype. */
function judge() {
  const cwd = folderWith();
  cpSync(FIXTURE, cwd, { recursive: true });
  return async (text: string, parameters: object[]) => {
    writeFileSync(join(cwd, 'wavesmith.yaml'), text);
    const env = { ARGOCD_APP_PARAMETERS: JSON.stringify(parameters), PATH: '' };
    for (const command of ['generate', 'parameters']) {
      const { code, stdout, stderr } = await wavesmith(['cmp', command], { cwd, env });
      if (code === 0) for (const line of stdout.trimEnd().split('\n')) JSON.parse(line);
      else expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^error\[/) });
    }
    expect([...Object.keys(Object.prototype), ...Object.keys(Array.prototype)]).toEqual([]);
  };
}

const environment = fc.constantFrom([], [{ name: 'env', string: 'prod' }]);

test('any change to the fields of an app file', { timeout: TIMEOUT }, async () => {
  const run = judge();
  const change = fc.record({ field: fc.constantFrom(...FIELDS), key: fc.option(word, { freq: 2 }), value });
  const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 2 }), environment, (changes, env) => {
    const app = parse(TEXT);
    for (const { field, key, value } of changes) {
      const parent = valueAt(app, ...field.path.slice(0, -1));
      const step = (Array.isArray(parent) ? null : key) ?? field.path.at(-1);
      if (typeof parent === 'object' && parent) setKey(parent, step, structuredClone(value));
    }
    return run(toJson(app), env);
  });
  await fc.assert(property, SETTINGS);
});

test('any change to its text', { timeout: TIMEOUT }, async () => {
  const run = judge();
  const insertion = fc.oneof(word, fc.constantFrom(...'\n\t :-#&*!|>"\'{}[],?%'));
  const property = fc.asyncProperty(fc.nat(TEXT.length), fc.nat(12), insertion, environment, (at, cut, text, env) =>
    run(TEXT.slice(0, at) + text + TEXT.slice(at + cut), env),
  );
  await fc.assert(property, SETTINGS);
});

test('any parameters', { timeout: TIMEOUT }, async () => {
  const run = judge();
  const { stdout } = await wavesmith(['cmp', 'parameters'], { cwd: FIXTURE });
  const announced = fc.constantFrom('camel-k', 'routes', ...JSON.parse(stdout).map(({ name }) => name));
  const step = fc.oneof(
    word.map((key) => `.${key}`),
    fc.constantFrom('[0]', '[9]', '["a.b"]', '\\'),
  );
  const name = fc.tuple(announced, fc.array(step, { maxLength: 2 })).map(([start, steps]) => start + steps.join(''));
  const text = fc.oneof(word, value.map(toJson));
  const parameter = fc.oneof(
    fc.record({ name, string: text }),
    fc.record({ name, array: fc.array(text, { maxLength: 2 }) }),
    fc.record({ name, map: fc.dictionary(word, text, { maxKeys: 2 }) }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(parameter, { maxLength: 2 }), (given) => run(TEXT, given)),
    SETTINGS,
  );
});
