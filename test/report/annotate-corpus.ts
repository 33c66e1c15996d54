import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readDocuments } from '../../src/manifest/documents.ts';
import { sourceFile } from '../../src/manifest/encoding.ts';
import { toYamlStream } from '../../src/manifest/print.ts';
import { manifestsOf } from '../../src/manifest/read.ts';
import { wavesmith } from '../support/cli.ts';
import { folderWith, SHARED } from '../support/files.ts';
import { lacks } from '../support/needs.ts';
import { CHAIN } from './objects.ts';

/** As Argo CD reads them: a mark is only a comment. */
function objectsIn(text) {
  return manifestsOf(readDocuments(sourceFile('app.yaml', text)).documents).manifests.map(({ body }) => body);
}

/** Removes the objects that others most often wait for, and adds some that need waves. */
function edit(text) {
  const kept = text.split(/^---\n/m).filter((part) => !/^kind: (?:Subscription|Deployment|Certificate)$/m.test(part));
  return `${kept.join('---\n')}\n${toYamlStream(CHAIN)}`;
}

async function annotated(text) {
  const file = join(folderWith(), 'app.yaml');
  writeFileSync(file, text);
  const { code, stderr } = await wavesmith(['annotate', file, '--write', '--namespace', 'shop']);
  expect(code, stderr).toBe(0);
  return readFileSync(file, 'utf8');
}

/** Tests `annotate` on a copy of each public app of one size. */
export function annotateCorpus(size: 'small' | 'large') {
  if (lacks('shared')) return describe.skip(`annotate on ${size} public apps`, () => {});
  const corpus = join(SHARED, 'corpus');
  const names = readdirSync(corpus).filter(
    (name) =>
      name.endsWith('.yaml') &&
      name !== 'world.yaml' &&
      statSync(join(corpus, name)).size > 50_000 === (size === 'large'),
  );
  test.each(names)('annotate on %s agrees with render, touches annotations only, and has no memory', async (name) => {
    const original = readFileSync(join(corpus, name), 'utf8');
    const result = await annotated(original);
    const rendered = await wavesmith(['render', '-', '--namespace', 'shop'], { stdin: original });
    expect(objectsIn(result)).toEqual(objectsIn(rendered.stdout));

    const otherLines = (text) => text.replace(/^ *(?:annotations|['"]?argocd\.argoproj\.io\/sync-\w+['"]?):.*\n/gm, '');
    expect(otherLines(result) === otherLines(original)).toBe(true);
    expect((await annotated(edit(result))) === (await annotated(edit(original)))).toBe(true);
  });
}
