import { statSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { lacks } from '../support/needs.ts';
import { startSidecarAsImage } from './lab/image.ts';
import {
  ARGO_CD,
  createApp,
  filesOf,
  installCrds,
  type Lab,
  NODE,
  type Role,
  realCrds,
  ref,
  startLab,
  until,
} from './lab/index.ts';

const CACHE_SETTINGS = ref('v1', 'ConfigMap', 'shop-cache', 'shop');

const platforms: Role = {
  apiVersion: 'camel.apache.org/v1',
  kind: 'IntegrationPlatform',
  seconds: 0,
  ready: (platform, api) => api.setStatus(platform, { phase: 'Ready' }),
};

describe.skipIf(lacks(...ARGO_CD, 'bwrap', 'npm', 'helm', 'kustomize', 'shared'))(
  "the image's files, as user 999 on a read-only root",
  () => {
    let lab: Lab;
    beforeAll(async () => {
      lab = await startLab({ sidecar: startSidecarAsImage });
      await installCrds(lab.api, realCrds('camel-k/v2.1.0'));
      return lab.stop;
    });

    test('are served by that user', () => {
      const user = process.getuid() === 0 ? 999 : process.getuid();
      expect(statSync(lab.sandbox.path('plugins/wavesmith.sock')).uid).toBe(user);
    });

    describe('a chart, a kustomization and a bundle, in a subfolder of a monorepo', () => {
      let repo: ReturnType<Lab['repo']>;
      let app: Awaited<ReturnType<typeof createApp>>;
      beforeAll(async () => {
        await lab.api.create(ref('v1', 'Namespace', 'shop'));
        repo = lab.repo(filesOf('test/e2e/monorepo'));
        // The Application names no plugin, so Argo CD has to discover it.
        app = await createApp(lab, {
          name: 'shop',
          repo,
          path: 'apps/shop',
          namespace: 'shop',
          plugin: null,
          roles: [...NODE, platforms],
        });
      });

      test('sync in the declared order', async () => {
        expect(await app.sync()).toMatchObject({ phase: 'Succeeded' });
        await app.untilSyncedAndHealthy();
        const timeline = await app.timeline();
        expect(timeline.at('created', 'Deployment/shop-web')).toBeGreaterThan(
          timeline.at('ready', 'Deployment/shop-cache'),
        );
        expect(timeline.has('created', 'IntegrationPlatform/camel-k')).toBe(true);
        const { minor } = await lab.api.request('GET', '/version');
        expect((await lab.api.get(CACHE_SETTINGS)).data).toEqual({ size: '64', kubernetes: minor });
      });

      test('change with a plugin parameter', async () => {
        const parameters = [
          { name: 'cache.size', string: '128' },
          { name: 'camel-k.registry.insecure', string: 'true' },
        ];
        await lab.api.patch(app.ref, { spec: { source: { plugin: { parameters } } } });
        await app.refresh();
        expect(await app.sync()).toMatchObject({ phase: 'Succeeded' });
        expect((await lab.api.get(CACHE_SETTINGS)).data.size).toBe('128');
        const [platform] = await lab.api.list(platforms.apiVersion, platforms.kind, 'shop');
        expect(platform.spec.build.registry.insecure).toBe(true);
      });

      test('lose nothing to a failed render', async () => {
        repo.commit({ 'base/web/deployment.yaml': 'kind: [Deployment\n' });
        await app.refresh();
        const { phase, message } = await app.sync({ prune: true });
        expect(phase).toBe('Error');
        expect(message).toMatch(/error\[program-failed\].*kustomize/);
        expect((await app.timeline()).moments.filter(({ what }) => what === 'deleted')).toEqual([]);
      });

      test('but lose what a good render leaves out, under the same settings', async () => {
        repo.commit({ 'base/web/kustomization.yaml': 'configMapGenerator: [{name: web, literals: [open=no]}]\n' });
        await app.refresh();
        expect(await app.sync({ prune: true })).toMatchObject({ phase: 'Succeeded' });
        expect((await app.timeline()).has('deleted', 'Deployment/shop-web')).toBe(true);
      });
    });

    test('50 Applications refreshed at once each get their own render', async () => {
      const repo = lab.repo(filesOf('test/e2e/monorepo'));
      const names = Array.from({ length: 50 }, (_, index) => `team-${index}`);
      const apps = await Promise.all(
        names.map((name) => {
          const plugin = { name: 'wavesmith', parameters: [{ name: 'camel-k.operatorId', string: name }] };
          return createApp(lab, { name, repo, path: 'apps/shop', namespace: name, plugin });
        }),
      );
      for (const [index, name] of names.entries()) {
        const { status } = await until(`the render of ${name}`, async () => {
          const live = await lab.api.get(apps[index].ref);
          return live.status?.reconciledAt && live;
        });
        expect(status.conditions ?? []).toEqual([]);
        expect(
          status.resources
            .map(({ kind, namespace, name, syncWave = 0 }) => `${syncWave} ${kind} ${namespace}/${name}`)
            .sort(),
        ).toEqual([
          `0 ConfigMap ${name}/${name}-cache`,
          `0 Deployment ${name}/${name}-cache`,
          `0 IntegrationPlatform ${name}/${name}`,
          `1 Deployment ${name}/shop-web`,
        ]);
      }
    });
  },
);
