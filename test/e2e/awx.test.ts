import { beforeAll, describe, expect, test } from 'vitest';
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
  type KubeObject,
  type Lab,
  NODE,
  realCrds,
  ref,
  startLab,
} from './lab/index.ts';

const SECRETS = ['awx-admin-password', 'awx-secret-key', 'awx-postgres-configuration'];

/** What the operator runs. Its pod is the first consumer of the claim, which binds no sooner. */
function webOf({ metadata, spec }: KubeObject) {
  const labels = { app: 'awx-web' };
  const volumes = [
    { name: 'projects', persistentVolumeClaim: { claimName: spec.projects_existing_claim } },
    { name: 'secret-key', secret: { secretName: spec.secret_key_secret } },
  ];
  const template = { metadata: { labels }, spec: { volumes, containers: [{ name: 'web', image: 'awx' }] } };
  return {
    ...ref('apps/v1', 'Deployment', 'awx-web', metadata.namespace),
    spec: { selector: { matchLabels: labels }, template },
  };
}

const operator = withFinalizer({
  apiVersion: 'awx.ansible.com/v1beta1',
  kind: 'AWX',
  async start(awx, api) {
    await api.setStatus(awx, { conditions: [condition('Running', 'True')] });
    await api.create(webOf(awx));
  },
  async ready(awx, api) {
    const conditions = [
      condition('Running', 'True', 'Successful'),
      condition('Successful', 'True'),
      condition('Failure', 'False'),
    ];
    return (await api.get(webOf(awx))).status.availableReplicas === 1 && api.setStatus(awx, { conditions });
  },
});

describe.skipIf(lacks(...ARGO_CD, 'shared'))('AWX on Argo CD', () => {
  let lab: Lab;
  let app: Awaited<ReturnType<typeof createApp>>;
  beforeAll(async () => {
    lab = await startLab({ settings: await emittedChecks('examples/awx') });
    await installOlm(lab.api);
    await lab.api.create(ref('v1', 'Namespace', 'awx'));
    for (const name of SECRETS) await lab.api.create(ref('v1', 'Secret', name, 'awx'));
    const install = () => installCrds(lab.api, realCrds('awx-operator/2.19.1'));
    app = await createApp(lab, { ...exampleApp(lab, 'awx'), roles: [olm(install), operator, ...NODE] });
    return lab.stop;
  });

  test('the example syncs in one operation with a late-binding claim, and each wave waits for the one before', async () => {
    expect(await app.sync()).toMatchObject({ phase: 'Succeeded' });
    expectOneOperation(await app.untilSyncedAndHealthy());
    const timeline = await app.timeline();
    expectEachWaveWaited(await renderExample('awx'), timeline);
    expect(timeline.at('applied', 'AWX/awx')).toBeGreaterThan(timeline.at('ready', 'Subscription/awx-operator'));
    expect(timeline.at('ready', 'PersistentVolumeClaim/awx-projects-claim')).toBeGreaterThan(
      timeline.at('applied', 'AWX/awx'),
    );
  });

  test('deleting the Application removes AWX before its operator, and keeps the data', async () => {
    await app.delete();
    const timeline = await app.timeline();
    expect(timeline.at('deleted', 'Subscription/awx-operator')).toBeGreaterThan(timeline.at('finalized', 'AWX/awx'));
    expect(timeline.has('deleted', 'PersistentVolumeClaim/awx-projects-claim')).toBe(false);
    expect(timeline.has('deleted', 'Namespace/awx')).toBe(false);
  });
});
