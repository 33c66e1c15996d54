import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { wavesmith } from './support/cli.ts';
import { SHARED } from './support/files.ts';
import { readByKubectl } from './support/kubectl.ts';
import { lacks } from './support/needs.ts';

const CORPUS = join(SHARED, 'corpus');
const skipped = lacks('shared', 'kubectl');
const files = skipped ? [] : readdirSync(CORPUS).filter((name) => name.endsWith('.yaml') && name !== 'world.yaml');

const run = (file, ...args) => wavesmith([...args, '--namespace', 'app', join(CORPUS, file)]);
const audit = async (file) =>
  JSON.parse((await run(file, 'check', '--as-written', '--output', 'json')).stdout).diagnostics;

describe.skipIf(skipped)('public apps', () => {
  test.each(files)('%s changes only in our two annotations, and not at all in a second pass', async (file) => {
    const { code, stdout, stderr } = await run(file, 'render');
    expect(code, stderr).toBe(0);
    expect(readByKubectl(stdout)).toEqual(readByKubectl(readFileSync(join(CORPUS, file), 'utf8')));
    const again = await wavesmith(['render', '--namespace', 'app', '-'], { stdin: stdout });
    expect(again.stdout === stdout).toBe(true);
  });

  test.each(['online-boutique.yaml', 'argo-cd.yaml'])('%s stays in one wave', async (file) => {
    const { stdout } = await run(file, 'plan', '--output', 'json');
    expect(JSON.parse(stdout).waves).toHaveLength(1);
  });

  test.each([
    ['parasol-milvus.yaml', 'unmet-need', 'PersistentVolumeClaim'],
    ['parasol-rhoai-operator.yaml', 'unmet-need', 'OperatorGroup'],
    ['catalog-odf.yaml', 'unmet-need', 'must come after Subscription'],
  ])('an audit of %s finds %s: %s', async (file, code, words) => {
    expect(await audit(file)).toContainEqual(
      expect.objectContaining({ code, severity: 'warning', message: expect.stringContaining(words) }),
    );
  });

  test('an audit of online-boutique.yaml finds nothing', async () => {
    expect(await audit('online-boutique.yaml')).toEqual([]);
  });
});
