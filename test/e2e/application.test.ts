import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { wavesmith } from '../support/cli.ts';
import { lacks } from '../support/needs.ts';
import { ARGO_CD, applyApp, filesOf, NODE, ref, startLab } from './lab/index.ts';

const AUTOSCALER = `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: "{{ .Release.Name }}-cache"}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: "{{ .Release.Name }}-cache"}
  maxReplicas: 5
`;

const APP = `apiVersion: wavesmith/v1
kind: App
components: [{name: cache, path: ../../charts/cache}]
environments:
  prod:
    resources: [{target: {kind: Deployment}, patch: {spec: {replicas: 2}}}]
`;

describe.skipIf(lacks(...ARGO_CD, 'helm'))('the Application that wavesmith prints', () => {
  test('syncs as it is, leaves the count to an autoscaler, and deletes its objects', async () => {
    const lab = await startLab();
    onTestFinished(lab.stop);
    const repo = lab.repo({
      ...filesOf('test/e2e/monorepo'),
      'charts/cache/templates/autoscaler.yaml': AUTOSCALER,
      'apps/store/wavesmith.yaml': APP,
    });
    const flags = ['--repo', repo.url, '--env', 'prod', '--param', 'cache.size=256'];
    const { stdout } = await wavesmith(['application', 'apps/store', ...flags], { cwd: repo.folder });
    const printed = parse(stdout);
    const app = await applyApp(lab, printed, NODE);
    // The CLI and the UI copy these into each operation that they start.
    const { syncOptions } = printed.spec.syncPolicy;
    expect(await app.sync({ syncOptions })).toMatchObject({ phase: 'Succeeded' });
    expect((await lab.api.get(ref('v1', 'ConfigMap', 'store-prod-cache', 'store'))).data.size).toBe('256');

    const deployment = ref('apps/v1', 'Deployment', 'store-prod-cache', 'store');
    expect((await lab.api.get(deployment)).spec.replicas).toBe(2);
    await lab.api.patch(deployment, { spec: { replicas: 4 } });
    expect(await app.sync({ syncOptions })).toMatchObject({ phase: 'Succeeded' });
    expect((await lab.api.get(deployment)).spec.replicas).toBe(4);
    expect((await app.refresh()).status.sync.status).toBe('Synced');

    await app.delete();
    expect(await lab.api.get(deployment)).toBeUndefined();
  });
});
