import { spawnSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { limits } from '../../src/diagnostics/limits.ts';
import { folderWith, ROOT } from '../support/files.ts';
import { configMap, HEAD, loadWith } from './support.ts';

const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, i) => make(i)).join('');
const object = (i: number) => `{"apiVersion":"v1","kind":"A","metadata":{"name":"a${i}"}}\n`;
const withEntries = (entries: string, manifests = configMap('a', { data: { list: [1] } })) => ({
  'wavesmith.yaml': `${HEAD}resources:\n${entries}`,
  'a.yaml': manifests,
});

/** The built program, with the heap of a small sidecar. */
function expectRefusal(cwd: string, message: string) {
  const args = ['--max-old-space-size=512', join(ROOT, 'dist/cli.js'), 'cmp', 'generate'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(stderr.match(/error\[.*?\]/g)).toEqual(['error[limit-exceeded]']);
}

test('a file of too many bytes', () => {
  const folder = folderWith({ 'a.yaml': '' });
  truncateSync(join(folder, 'a.yaml'), 8 * 1024 ** 3);
  expectRefusal(folder, 'a.yaml has too many bytes');
});

test('one large file, linked many times', () => {
  const folder = folderWith({ 'a.yaml': `# +argocd:skip-file-rendering${' '.repeat(8_000_000)}` });
  for (let i = 0; i < 20; i++) symlinkSync('a.yaml', join(folder, `${i}.yaml`));
  expectRefusal(folder, 'the app has too many bytes');
});

test('folders whose links multiply', () => {
  const folder = folderWith(Object.fromEntries([0, 1, 2, 3].map((depth) => [`${depth}/README`, ''])));
  for (const depth of [0, 1, 2]) {
    for (let i = 0; i < 500; i++) symlinkSync(`../${depth + 1}`, join(folder, `${depth}/${i}`));
  }
  for (let i = 0; i < 500; i++) symlinkSync('README', join(folder, `3/${i}`));
  expectRefusal(folder, 'too many files');
});

test.each([
  ['too many objects', () => ({ 'a.json': times(limits.objects + 1, object) })],
  ['too many nodes', () => ({ 'a.yaml': `[${'{},'.repeat(10_000_000)}]` })],
  ['the app file has too many bytes', () => ({ 'wavesmith.yaml': HEAD + '#'.repeat(limits.appFileBytes) })],
  [
    'times the objects',
    () =>
      withEntries(
        times(1000, () => '- target: {}\n'),
        times(10_001, object),
      ),
  ],
])('%s', (message, files) => expectRefusal(folderWith(files()), message));

test('aliases that are within the limit in each of many files', () => {
  const levels = times(5, (i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]\n`);
  const text = (i) => `${configMap(`c${i}`)}a0: &a0 [1, 2, 3, 4, 5, 6, 7, 8]\n${levels}`;
  const files = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`${i}.yaml`, text(i)]));
  expectRefusal(folderWith(files), 'too many nodes');
});

test('a patch that doubles an object again and again', () => {
  const copies = times(60, () => '{op: copy, from: /data/list, path: /data/list/-},');
  expectRefusal(folderWith(withEntries(`- {target: {}, patch: [${copies}]}`)), 'too many nodes');
});

test('a patch that nests an object ever deeper', () => {
  const wrap =
    '{op: add, path: /x, value: {}}, {op: move, from: /data, path: /x/x}, {op: move, from: /x, path: /data},';
  expectRefusal(folderWith(withEntries(`- {target: {}, patch: [${wrap.repeat(300)}]}`)), 'too deep');
});

test('too many entries or parameters, or too long a name', async () => {
  const components = times(limits.entries + 1, (i) => `- {name: c${i}, path: a.yaml}\n`);
  expect((await loadWith(`components:\n${components}`)).said).toEqual([
    expect.stringContaining('more than 1000 items'),
  ]);
  const params = Object.fromEntries(Array.from({ length: limits.entries + 1 }, (_, i) => [`app.a${i}`, '']));
  expect((await loadWith('', { params })).codes).toEqual(['limit-exceeded']);
  expect((await loadWith('', { params: { [`app${'.a'.repeat(50_000)}`]: '' } })).codes).toEqual(['limit-exceeded']);
});

test('a field is still traced through as many patches as are allowed', async () => {
  const entries = times(limits.entries, (i) => `- {target: {name: a}, patch: ${i % 2 ? '{}' : '[]'}}\n`);
  const lines = `resources: &all\n${entries}environments: {twice: {resources: *all}}`;
  expect((await loadWith(lines, { environment: 'twice' })).placeOf('a', 'kind')).toBe('a.yaml:2:7');
});
