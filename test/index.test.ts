import { expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { configMap, HEAD } from './app/support.ts';
import { wavesmith } from './support/cli.ts';
import { folderWith, ROOT } from './support/files.ts';

test('the library is one function', () => {
  expect(Object.keys(library)).toEqual(['render']);
});

test('it renders what the command line does', async () => {
  const result = await library.render('examples/camel-k', { cwd: ROOT, params: { 'camel-k.channel': 'latest' } });
  const { stdout } = await wavesmith(['render', 'examples/camel-k', '--param', 'camel-k.channel=latest']);
  expect(result.toYaml()).toBe(stdout);
  expect(result.objects.find(({ kind }) => kind === 'Subscription').spec.channel).toBe('latest');
});

test('bad input comes back as problems, with no objects', async () => {
  const cwd = folderWith({
    'app/wavesmith.yaml': `${HEAD}components: [{name: a, path: ../a.yaml}]`,
    'a.yaml': configMap('a'),
  });
  expect((await library.render('app', { cwd })).ok).toBe(true);
  expect(await library.render('app', { cwd, root: 'app' })).toEqual({
    ok: false,
    problems: [
      expect.objectContaining({ code: 'outside-repository', file: 'app/wavesmith.yaml', line: 3, column: 24 }),
    ],
  });
});

test('a parameter need not be text', async () => {
  const params = { 'camel-k.registry': { insecure: true }, 'camel-k.operatorId': 7, 'camel-k.channel': undefined };
  const { objects } = await library.render('examples/camel-k', { cwd: ROOT, params, env: '' });
  const { metadata, spec } = objects.find(({ kind }) => kind === 'IntegrationPlatform');
  expect([metadata.name, spec.build.registry.insecure]).toEqual(['7', true]);
});
