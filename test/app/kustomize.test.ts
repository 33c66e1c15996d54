import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { wavesmith } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { lacks } from '../support/needs.ts';
import { configMap, HEAD, load, pathWithSpy } from './support.ts';

const base = (folder: string) => ({
  [`${folder}/kustomization.yaml`]: 'resources: [a.yaml]',
  [`${folder}/a.yaml`]: configMap('a'),
});

test("in the sidecar, Git may not clone from the disk or use the sidecar's SSH agent", async () => {
  const env = { PATH: pathWithSpy('kustomize'), SSH_AUTH_SOCK: 'agent' };
  const { data } = (await load(base('.'), { confined: true, env })).body('call');
  expect(data.args).toEqual(['build', '.']);
  expect([data.env.GIT_ALLOW_PROTOCOL, data.env.SSH_AUTH_SOCK]).toEqual(['https:http:ssh:git', undefined]);
});

describe.skipIf(lacks('kustomize'))('with Kustomize', () => {
  const overlay = { ...base('base'), '-prod/kustomization.yml': 'resources: [../base]\nnamePrefix: prod-' };

  test.each(['-prod', '-prod/kustomization.yml'])('the path %s needs no app file', async (path) => {
    expect((await load(overlay, { path })).names).toEqual(['prod-a']);
  });

  test('two lines beside a kustomization make it an app', async () => {
    expect((await load({ ...base('.'), 'wavesmith.yaml': HEAD })).names).toEqual(['a']);
  });

  test("a failure gives Kustomize's reason", async () => {
    const { said } = await load({ 'kustomization.yaml': 'resources: [gone.yaml]' });
    expect(said).toEqual([expect.stringMatching(/program-failed: kustomize .*gone\.yaml/s)]);
  });

  test("a file outside the kustomization's folder needs the option that the hint names", async () => {
    const files = { ...base('base'), 'prod/kustomization.yaml': 'resources: [../base/a.yaml]' };
    const options = '--load-restrictor=LoadRestrictionsNone';
    expect((await load(files, { path: 'prod' })).hints).toEqual([expect.stringContaining(options)]);
    expect((await load(files, { path: 'prod', env: { WAVESMITH_KUSTOMIZE_OPTIONS: options } })).names).toEqual(['a']);
  });

  test.skipIf(lacks('helm'))('helmCharts need --enable-helm, and then see the cluster', async () => {
    const name =
      '{{ .Release.Name }}-{{ .Capabilities.KubeVersion.Minor }}-{{ .Capabilities.APIVersions.Has `x.io/v1` }}';
    const files = {
      'kustomization.yaml': 'helmCharts: [{name: c, releaseName: web}]',
      'charts/c/Chart.yaml': 'apiVersion: v2\nname: c\nversion: 1.0.0',
      'charts/c/values.yaml': '{}',
      'charts/c/templates/a.yaml': configMap(name),
    };
    expect((await load(files)).hints).toEqual([expect.stringContaining('add --enable-helm')]);
    const env = { WAVESMITH_KUSTOMIZE_OPTIONS: ' --enable-helm ' };
    const chartDefaults = { kubeVersion: '1.30.2-eks-1', apiVersions: ['x.io/v1'] };
    expect((await load(files, { env, chartDefaults, confined: true })).names).toEqual(['web-30-true']);
  });

  describe('in the sidecar', () => {
    const generate = (kustomization: string, more = {}) => {
      const folder = folderWith({
        ...base('outside'),
        ...base('repo/base'),
        'repo/apps/shop/wavesmith.yaml': HEAD,
        'repo/apps/shop/kustomization.yaml': kustomization,
        ...more,
      });
      symlinkSync('../outside', join(folder, 'repo/link'));
      const cwd = join(folder, 'repo/apps/shop');
      return wavesmith(['cmp', 'generate'], { cwd, env: { ARGOCD_APP_SOURCE_PATH: 'apps/shop' } });
    };

    test('a shared base and an inline transformer work', async () => {
      const transformer = `apiVersion: builtin\nkind: PrefixTransformer\nmetadata: {name: ${'x'.repeat(300)}}\nprefix: p-\nfieldSpecs: [{path: metadata/name}]`;
      const { stdout } = await generate(JSON.stringify({ resources: ['../../base'], transformers: [transformer] }));
      expect(JSON.parse(stdout).metadata.name).toBe('p-a');
    });

    test.each([
      ['resources: [../../../outside]', {}],
      ['Bases: [../../../outside]', {}],
      ['resources: [../../link]', {}],
      ['resources: ["file://../../../outside"]', {}],
      ['resources: [../../base]', { 'repo/base/kustomization.yaml': 'resources: [../../outside]' }],
    ])('%s %j cannot lead outside', async (kustomization, more) => {
      const result = await generate(kustomization, more);
      expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('outside-repository') });
    });
  });
});
