import { beforeAll, describe, expect, test } from 'vitest';
import { toYamlStream } from '../../src/manifest/print.ts';
import { lacks } from '../support/needs.ts';
import {
  exampleApp,
  expectEachWaveWaited,
  expectOneOperation,
  installOlm,
  olm,
  renderExample,
  withFinalizer,
} from './flagship.ts';
import {
  ARGO_CD,
  condition,
  createApp,
  emittedChecks,
  installCrds,
  type Lab,
  type Role,
  realCrds,
  ref,
  startLab,
} from './lab/index.ts';

const CAMEL = 'camel.apache.org/v1';
const PLATFORM = ref(CAMEL, 'IntegrationPlatform', 'camel-k', 'integrations');
const WRITTEN_BY_OPERATOR = {
  metadata: { labels: { 'camel.apache.org/platform.generated': 'true' } },
  spec: { profile: 'OpenShift' },
};

const report = (object, api, status) =>
  api.setStatus(object, { observedGeneration: object.metadata.generation, ...status });

const platforms: Role = withFinalizer({
  apiVersion: CAMEL,
  kind: 'IntegrationPlatform',
  // The clock starts when the settings from Git arrive, and not with the operator's own empty platform.
  start: async (platform, api) => Boolean(platform.spec.build) && report(platform, api, { phase: 'Creating' }),
  ready: (platform, api) => report(platform, api, { phase: 'Ready' }),
});

const starting = {
  phase: 'Running',
  conditions: [condition('Ready', 'False', 'DeploymentProgressing', { message: '0/1 ready' })],
};
const running = { phase: 'Running', conditions: [condition('Ready', 'True', 'DeploymentReady')] };
const integrations: Role = {
  apiVersion: CAMEL,
  kind: 'Integration',
  start: (integration, api) => report(integration, api, starting),
  ready: (integration, api) => report(integration, api, running),
};

// The tests share one cluster and run in order: it has no Camel K CRDs until the second.
describe.skipIf(lacks(...ARGO_CD, 'shared'))('Camel K on Argo CD', () => {
  let lab: Lab;
  let example: Awaited<ReturnType<typeof createApp>>;
  beforeAll(async () => {
    lab = await startLab({ settings: await emittedChecks('examples/camel-k') });
    await installOlm(lab.api);
    return lab.stop;
  });

  async function createExample(name: string, parameters = []) {
    const install = async (_namespace, api) => {
      await installCrds(api, realCrds('camel-k/v2.1.0'));
      const metadata = { ...PLATFORM.metadata, ...WRITTEN_BY_OPERATOR.metadata };
      await api.create({ ...PLATFORM, ...WRITTEN_BY_OPERATOR, metadata }, { fieldManager: 'camel-k-operator' });
    };
    // With Replace, Argo CD creates what its cache lacks, and fails if it is there. Only a retry wins that race.
    const argoSeesPlatform = async () => {
      const { status } = await lab.api.get(app.ref);
      return status.resources.some(({ kind, health }) => kind === PLATFORM.kind && health?.status === 'Progressing');
    };
    const roles = [olm(install, argoSeesPlatform), platforms, withFinalizer(integrations)];
    const options = exampleApp(lab, 'camel-k');
    const app = await createApp(lab, { ...options, name, plugin: { ...options.plugin, parameters }, roles });
    return app;
  }

  test('without our annotations, the objects of the example fail before the operator is asked for', async () => {
    const objects = await renderExample('camel-k');
    for (const { metadata } of objects) {
      delete metadata.annotations?.['argocd.argoproj.io/sync-wave'];
      delete metadata.annotations?.['argocd.argoproj.io/sync-options'];
    }
    const repo = lab.repo({ 'all.yaml': toYamlStream(objects) });
    const app = await createApp(lab, { name: 'unannotated', repo, namespace: 'integrations', plugin: null });
    expect(await app.sync()).toMatchObject({
      phase: 'Failed',
      message: expect.stringContaining('tasks are not valid'),
    });
    expect((await app.timeline()).has('created', 'Subscription/camel-k')).toBe(false);
    await app.delete();
  });

  test('the example syncs in one operation, and each wave waits for the one before', async () => {
    example = await createExample('takeover');
    expect(await example.sync()).toMatchObject({ phase: 'Succeeded' });
    expectOneOperation(await example.untilSyncedAndHealthy());
    const timeline = await example.timeline();
    expectEachWaveWaited(await renderExample('camel-k'), timeline);
    expect(timeline.at('applied', 'IntegrationPlatform/camel-k')).toBeGreaterThan(
      timeline.at('ready', 'Subscription/camel-k'),
    );
    expect(timeline.at('applied', 'Integration/hello')).toBeGreaterThan(
      timeline.at('ready', 'IntegrationPlatform/camel-k'),
    );
  });

  test('with takeover, what the operator wrote on the platform is gone', async () => {
    const { metadata, spec } = await lab.api.get(PLATFORM);
    expect(spec.build.maven.settings.configMapKeyRef).toBeDefined();
    expect(spec.profile).toBeUndefined();
    expect(metadata.labels?.['camel.apache.org/platform.generated']).toBeUndefined();
  });

  test('deleting the Application removes the custom resources before their operator', async () => {
    await example.delete();
    const timeline = await example.timeline();
    expect(timeline.at('deleted', 'IntegrationPlatform/camel-k')).toBeGreaterThan(
      timeline.at('finalized', 'Integration/hello'),
    );
    expect(timeline.at('deleted', 'Subscription/camel-k')).toBeGreaterThan(
      timeline.at('finalized', 'IntegrationPlatform/camel-k'),
    );
  });

  test('with shared, what the operator wrote on the platform survives', async () => {
    const app = await createExample('shared', [{ name: 'camel-k.ownership', string: 'shared' }]);
    expect(await app.sync()).toMatchObject({ phase: 'Succeeded' });
    expectOneOperation(await app.untilSyncedAndHealthy());
    const platform = await lab.api.get(PLATFORM);
    expect(platform).toMatchObject(WRITTEN_BY_OPERATOR);
    expect(platform.spec.build.maven.settings.configMapKeyRef).toBeDefined();
  });

  describe('an Integration that is starting normally, in a wave that is waited for', () => {
    function createWaitingApp(name: string, role: Role) {
      const next = ref('v1', 'ConfigMap', 'next');
      next.metadata.annotations = {
        'config.kubernetes.io/depends-on': `camel.apache.org/namespaces/${name}/Integration/${name}`,
      };
      const objects = [ref('v1', 'Namespace', name), { ...ref(CAMEL, 'Integration', name), spec: {} }, next];
      const repo = lab.repo({
        'wavesmith.yaml': 'apiVersion: wavesmith/v1\nkind: App\ncomponents: [{name: routes, path: routes.yaml}]\n',
        'routes.yaml': toYamlStream(objects),
      });
      return createApp(lab, { name, repo, namespace: name, roles: [role] });
    }

    test('passes under our check', async () => {
      let argoSawItStart = false;
      const app = await createWaitingApp('ours', {
        ...integrations,
        ready: async (integration, api) => {
          const { status } = await api.get(app.ref);
          argoSawItStart ||= status.resources.some(({ health }) => health?.message?.includes('0/1 ready'));
          return argoSawItStart && integrations.ready(integration, api);
        },
      });
      expect(await app.sync()).toMatchObject({ phase: 'Succeeded' });
      const timeline = await app.timeline();
      expect(timeline.at('applied', 'ConfigMap/next')).toBeGreaterThan(timeline.at('ready', 'Integration/ours'));
    });

    test("fails the sync under Argo CD's own", async () => {
      await lab.changeSettings({ 'resource.customizations.health.camel.apache.org_Integration': null });
      const app = await createWaitingApp('built-in', { ...integrations, ready: undefined });
      const { phase, syncResult } = await app.sync();
      expect(phase).toBe('Failed');
      expect(syncResult.resources).toContainEqual(
        expect.objectContaining({ kind: 'Integration', hookPhase: 'Failed' }),
      );
      expect((await app.timeline()).has('applied', 'ConfigMap/next')).toBe(false);
    });
  });
});
