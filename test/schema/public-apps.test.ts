import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { schemaCodes } from '../../src/diagnostics/codes/schema.ts';
import { toYamlStream } from '../../src/manifest/print.ts';
import { wavesmith } from '../support/cli.ts';
import { SHARED } from '../support/files.ts';
import { lacks } from '../support/needs.ts';
import { planOf } from '../support/plan.ts';
import { object } from './support.ts';

describe.skipIf(lacks('shared'))('with public files', () => {
  const corpus = join(SHARED, 'corpus');
  const findingsIn = async (name: string) => (await planOf(readFileSync(join(corpus, name), 'utf8'))).diagnostics;

  test('an AWX field is refused by name under the operator that lacks it, and renders under the next', async () => {
    const field = 'postgres_init_container_resource_requirements';
    const stdin = toYamlStream([object('awx.ansible.com/v1beta1', 'AWX', { spec: { [field]: {} } })]);
    const under = (version: string) =>
      wavesmith(['render', '-', '--schemas', join(SHARED, 'crds/awx-operator', version)], { stdin });
    expect(await under('0.17.0')).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(`error[unknown-field]: AWX/x has no field "${field}" in spec`),
    });
    expect(await under('0.18.0')).toMatchObject({ code: 0, stdout: expect.stringContaining(field) });
  });

  test('no app that syncs is refused, or warned about its fields', async () => {
    // world.yaml describes the apps, and is not one.
    const names = readdirSync(corpus).filter((name) => name.endsWith('.yaml') && name !== 'world.yaml');
    expect(names.length).toBeGreaterThanOrEqual(27);
    for (const name of names) {
      const wrong = (await findingsIn(name)).filter(
        ({ severity, code }) => severity === 'error' || (severity === 'warning' && code in schemaCodes),
      );
      expect(
        wrong.map(({ message }) => message),
        name,
      ).toEqual([]);
    }
  });

  test.each([
    [
      'neco-metrics-adapter.yaml',
      'removed-api',
      /^APIService.* apiregistration.k8s.io\/v1beta1, which Kubernetes 1.22/,
    ],
    ['neco-rook.yaml', 'removed-api', /^PodSecurityPolicy.* policy\/v1beta1, which Kubernetes 1.25 removed/],
    ['tekton-pipelines.yaml', 'generated-name', /^PipelineRun.*generateName/],
  ])('%s, which cannot sync, draws %s', async (name, code, cause) => {
    expect(await findingsIn(join('broken', name))).toContainEqual(
      expect.objectContaining({ code, message: expect.stringMatching(cause) }),
    );
  });
});
