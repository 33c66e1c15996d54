import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { folderWith, SHARED } from '../support/files.ts';
import { lacks } from '../support/needs.ts';
import { API_SERVER, type Api, filesOf, installCrds, parseObjects, realCrds, ref, startCluster } from './lab/index.ts';

const ARGO_CD_MANIFESTS = join(SHARED, 'corpus/argo-cd.yaml');
const STRICT = { fieldValidation: 'Strict' };

function kustomize(files: Record<string, string>) {
  return parseObjects(
    execFileSync('kustomize', ['build', folderWith(files)], { encoding: 'utf8', maxBuffer: 2 ** 26 }),
  );
}

describe.skipIf(lacks(...API_SERVER, 'kustomize', 'shared'))('the install examples', () => {
  let api: Api;
  beforeAll(async () => {
    const cluster = await startCluster();
    api = cluster.api;
    return cluster.stop;
  });

  test("the API server accepts the kustomization over Argo CD's own manifests", async () => {
    const files = filesOf('examples/install/manifests');
    const objects = kustomize({
      ...files,
      'kustomization.yaml': files['kustomization.yaml'].replace(/https:\S+\/install\.yaml/, 'install.yaml'),
      'install.yaml': readFileSync(ARGO_CD_MANIFESTS, 'utf8'),
    });
    const apply = (kind: string, name: string) =>
      api.apply(
        objects.find((object) => object.kind === kind && object.metadata.name === name),
        STRICT,
      );
    await api.create(ref('v1', 'Namespace', 'argocd'));

    const { containers } = (await apply('Deployment', 'argocd-repo-server')).spec.template.spec;
    expect(containers.map(({ name }) => name)).toEqual(['argocd-repo-server', 'wavesmith']);
    const { metadata, data } = await apply('ConfigMap', 'argocd-cm');
    expect(metadata.labels).toMatchObject({ 'app.kubernetes.io/part-of': 'argocd' });
    expect(data).toMatchObject(parseObjects(files['health-checks.yaml'])[0].data);
  });

  test('the same patch adds the sidecar to a repo-server that is there', async () => {
    const theirs = parseObjects(readFileSync(ARGO_CD_MANIFESTS, 'utf8')).find(
      ({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'argocd-repo-server',
    );
    await api.create(theirs);
    const [patch] = parseObjects(filesOf('examples/install/manifests')['sidecar.yaml']);
    const path = '/apis/apps/v1/namespaces/default/deployments/argocd-repo-server?fieldValidation=Strict';
    const { spec } = await api.request('PATCH', path, patch, 'application/strategic-merge-patch+json');
    expect(spec.template.spec.containers).toMatchObject([
      { image: theirs.spec.template.spec.containers[0].image },
      { name: 'wavesmith' },
    ]);
  });

  test('the API server accepts the ArgoCD resource, and the instance keeps its other settings', async () => {
    const files = filesOf('examples/install/openshift-gitops');
    const [ours] = kustomize(files);
    await installCrds(api, realCrds('argocd-operator/v0.18.0'));
    await api.create(ref('v1', 'Namespace', 'openshift-gitops'));
    const theirs = { extraConfig: { 'admin.enabled': 'false' }, repo: { replicas: 2 } };
    await api.create({ ...ref(ours.apiVersion, 'ArgoCD', 'openshift-gitops', 'openshift-gitops'), spec: theirs });

    const asWavesmith = { ...STRICT, fieldManager: 'wavesmith', force: 'false' };
    const { spec } = await api.apply(ours, asWavesmith);
    expect(spec).toMatchObject(theirs);
    expect(spec.repo.sidecarContainers).toMatchObject([{ name: 'wavesmith' }]);
    expect(spec.extraConfig).toMatchObject(parseObjects(files['health-checks.yaml'])[0].spec.extraConfig);

    // Their own volumes are never replaced in silence.
    await api.patch(ours, { spec: { repo: { volumes: [{ name: 'theirs', emptyDir: {} }] } } });
    await expect(api.apply(ours, asWavesmith)).rejects.toThrow(/conflict.*spec\.repo\.volumes/);
  });
});
