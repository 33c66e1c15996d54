import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../support/files.ts';
import { lacks } from '../support/needs.ts';
import { CORE, clusterApiControllers } from './cluster-api-controllers.ts';
import {
  ARGO_CD,
  builtCli,
  createApp,
  emittedChecks,
  filesOf,
  installCrds,
  type KubeObject,
  type Lab,
  parseObjects,
  realCrds,
  ref,
  startLab,
} from './lab/index.ts';

/** Several times Argo CD's pause between waves, so that a wave which did not wait would be seen. */
const SLOW_CLOUD_MILLISECONDS = 6000;
const PROVIDERS = [
  'cluster-api/v1.12.11',
  'cluster-api-k3s/v0.3.1',
  'cluster-api-provider-azure/v1.23.3',
  'cluster-api-provider-proxmox/v0.9.0',
];

/** No conversion webhook runs here, so each of these CRDs keeps only the version that the bundle uses. */
function azureCrds() {
  return realCrds('azure-service-operator/v2.13.0').map(({ spec: { conversion: _, versions, ...spec }, ...crd }) => {
    const used = versions.find(({ name }) => ['v1api20240901', 'v1api20200601'].includes(name));
    return { ...crd, spec: { ...spec, versions: [{ ...used, storage: true }] } };
  });
}

describe.skipIf(lacks('shared', ...ARGO_CD))('the cluster examples', () => {
  let lab: Lab;
  beforeAll(async () => {
    const settings = { ...(await emittedChecks('examples/aks')), ...(await emittedChecks('examples/k3s-proxmox')) };
    lab = await startLab({ settings });
    await installCrds(lab.api, [...realCrds(...PROVIDERS), ...azureCrds()]);
    await lab.api.create(ref('v1', 'Namespace', 'clusters'));
    return lab.stop;
  });

  test.each([
    ['aks', 14],
    ['k3s-proxmox', 7],
  ])('%s passes strict validation, embedded objects included', async (example, count) => {
    const rendered = parseObjects(await builtCli('render', `examples/${example}`));
    const objects = rendered.flatMap((object) => [object, ...(object.spec.resources ?? [])]);
    const create = (object) => lab.api.create(object, { dryRun: 'All', fieldValidation: 'Strict' });
    expect(objects).toHaveLength(count);
    for (const object of objects) {
      await create(object);
      await expect(create({ ...object, spec: { ...object.spec, image: 'a' } })).rejects.toThrow('unknown field');
    }
  });

  /** Syncs an example while its control plane takes its time, and returns once the app is healthy. */
  async function provision(example: string, kind: string, earlyWorkers: string[], waitsFor: string) {
    const namespace = example;
    const files = filesOf(join(ROOT, 'examples', example));
    const appFile = String(files['wavesmith.yaml']).replace('namespace: clusters', `namespace: ${namespace}`);
    const repo = lab.repo({ ...files, 'wavesmith.yaml': appFile });
    const cloud = { controlPlaneIsUp: false, vmTemplates: [9000, 9003] };
    const workers = async () => (await lab.api.list(CORE, kind, namespace)).map(({ metadata }) => metadata.name);
    await lab.api.create(ref('v1', 'Namespace', namespace));

    let waitingSince: number;
    let whileWaiting: object;
    const slowCloud = {
      apiVersion: CORE,
      kind: 'Cluster',
      start: async (cluster: KubeObject) => {
        if (cluster.metadata.namespace !== namespace) return;
        expect(earlyWorkers).toEqual(expect.arrayContaining(await workers()));
        // Counted from when Argo CD has judged the unready Cluster, so that a busy machine cannot pass for a wait.
        const { resources = [], operationState } = (await lab.api.get(app.ref)).status;
        if (!resources.some(({ health }) => health?.message?.startsWith(`Waiting for ${waitsFor}:`))) return false;
        waitingSince ??= Date.now();
        if (Date.now() - waitingSince < SLOW_CLOUD_MILLISECONDS) return false;
        const { phase, message } = operationState;
        whileWaiting = { phase, message, workers: await workers() };
        cloud.controlPlaneIsUp = true;
      },
    };
    const roles = [...clusterApiControllers(namespace, cloud), slowCloud];
    const app = await createApp(lab, { name: example, repo, namespace, roles });

    expect(await app.sync()).toMatchObject({ phase: 'Succeeded' });
    // The sync was waiting on health, with no timer of its own, so a slower cloud would change nothing.
    const message = expect.stringContaining('waiting for healthy state');
    expect(whileWaiting).toEqual({ phase: 'Running', message, workers: earlyWorkers });
    await app.untilSyncedAndHealthy();
    return { app, repo, appFile, workers };
  }

  test.concurrent('aks syncs at once, User pools last, and the cluster outlives its Application', async () => {
    const { app, workers } = await provision('aks', 'MachinePool', ['shop-system'], 'InfrastructureReady');
    expect(await workers()).toEqual(['shop-apps', 'shop-batch', 'shop-system']);

    await app.delete();
    for (const { apiVersion, kind, metadata } of parseObjects(await builtCli('render', 'examples/aks'))) {
      const live = await lab.api.get(ref(apiVersion, kind, metadata.name, 'aks'));
      expect(live?.metadata, kind).toHaveProperty('uid');
      expect(live.metadata).not.toHaveProperty('deletionTimestamp');
    }
  });

  test.concurrent('k3s-proxmox syncs at once, workers last, and broken workers can be repaired', async () => {
    const { app, repo, appFile, workers } = await provision(
      'k3s-proxmox',
      'MachineDeployment',
      [],
      'ControlPlaneInitialized',
    );
    expect(await workers()).toEqual(['homelab-general']);
    const syncWithTemplate = async (id: number) => {
      repo.commit({ 'wavesmith.yaml': appFile.replace('id: 9003', `id: ${id}`) });
      await app.refresh();
      expect(await app.sync({ prune: true })).toMatchObject({ phase: 'Succeeded' });
    };

    await syncWithTemplate(9999);
    await app.until('the workers to take the Cluster down', async ({ status }) => {
      const cluster = await lab.api.get(ref(CORE, 'Cluster', 'homelab', 'k3s-proxmox'));
      const available = cluster.status.conditions.find(({ type }) => type === 'Available');
      return available.status === 'False' && status.health.status === 'Progressing';
    });

    await syncWithTemplate(9003);
    await app.untilSyncedAndHealthy();
  });
});
