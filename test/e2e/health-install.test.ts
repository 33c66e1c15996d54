import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { wavesmith } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { lacks } from '../support/needs.ts';
import { API_SERVER, installCrds, realCrds, ref, startCluster } from './lab/index.ts';

const KEY = 'resource.customizations.health.camel.apache.org_Integration';

describe.skipIf(lacks(...API_SERVER, 'kubectl', 'shared'))('the command at the top of the emitted checks', () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  beforeAll(async () => {
    cluster = await startCluster();
    await installCrds(cluster.api, realCrds('argocd-operator/v0.18.0'));
    return cluster.stop;
  });

  async function installOver(settings, format: string) {
    await cluster.api.create(ref('v1', 'Namespace', settings.metadata.namespace));
    await cluster.api.create(settings);
    const { stdout } = await wavesmith(['health', 'emit', '--all', '--format', format]);
    const args = /kubectl (.*)/.exec(stdout)[1].split(' ');
    const cwd = folderWith({ FILE: stdout });
    await promisify(execFile)('kubectl', [...args, '--kubeconfig', cluster.kubeconfig, '--cache-dir', cwd], { cwd });
    return cluster.api.get(settings);
  }

  test("keeps the user's keys in argocd-cm", async () => {
    const data = { url: 'https://argocd.example.com', 'resource.customizations.health.example.com_Yours': 'return {}' };
    const live = await installOver({ ...ref('v1', 'ConfigMap', 'argocd-cm', 'argocd'), data }, 'argocd-cm');
    expect(live.data).toMatchObject({ ...data, [KEY]: expect.stringContaining('RuntimeNotReady') });
  });

  test("keeps the user's checks and settings in the ArgoCD resource", async () => {
    const spec = {
      resourceHealthChecks: [{ group: 'example.com', kind: 'Yours', check: 'return {}' }],
      extraConfig: { 'admin.enabled': 'false' },
    };
    const instance = ref('argoproj.io/v1beta1', 'ArgoCD', 'openshift-gitops', 'openshift-gitops');
    const live = await installOver({ ...instance, spec }, 'argocd-cr');
    expect(live.spec).toMatchObject(spec);
    expect(live.spec.extraConfig[KEY]).toContain('RuntimeNotReady');
  });
});
