import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { jsonLines, wavesmith } from '../support/cli.ts';
import { folderWith, ROOT } from '../support/files.ts';

type Edit = [from: string | RegExp, to: string];

/** Runs `render` on a copy of an example, with some edits to its app file and perhaps other files. */
export async function renderExample(example: string, edits: Edit[] = [], { files = {}, flags = [] } = {}) {
  const source = join(ROOT, 'examples', example);
  const all = Object.fromEntries(readdirSync(source).map((name) => [name, readFileSync(join(source, name), 'utf8')]));
  for (const [from, to] of edits) {
    expect(all['wavesmith.yaml']).toMatch(from);
    all['wavesmith.yaml'] = all['wavesmith.yaml'].replace(from, to);
  }
  const result = await wavesmith(['render', '--output', 'json', ...flags], { cwd: folderWith({ ...all, ...files }) });
  const objects = jsonLines(result.stdout);
  return {
    ...result,
    objects,
    /** The first of a kind whose name starts so. */
    find: (kind: string, name = '') => objects.find((one) => one.kind === kind && one.metadata.name.startsWith(name)),
    waves: objects.map(({ metadata }) => Number(metadata.annotations['argocd.argoproj.io/sync-wave'] ?? 0)),
  };
}

/** The render stops with this code alone, and says all of `words`: the cause, the source line and the fix. */
export function expectRefusal({ code, stdout, stderr }, expected: string, ...words: string[]) {
  expect(new Set(stderr.match(/(?<=^error\[)[\w-]+/gm)), stderr).toEqual(new Set([expected]));
  for (const text of words) expect(stderr).toContain(text);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
}
