import { type Api, type KubeObject, ref } from './api.ts';
import { condition, type Role } from './roles.ts';

const RUNNING = { phase: 'Running', conditions: [condition('Ready', 'True')] };

/** A kubelet that starts pods once what they mount is there, and a storage class that binds at the first consumer. */
export const NODE: Role[] = [
  { apiVersion: 'apps/v1', kind: 'Deployment', ready: (owner, api) => runPods(owner, api, RUNNING) },
  { apiVersion: 'apps/v1', kind: 'StatefulSet', ready: (owner, api) => runPods(owner, api, RUNNING) },
  { apiVersion: 'batch/v1', kind: 'Job', ready: (owner, api) => runPods(owner, api, { phase: 'Succeeded' }) },
  { apiVersion: 'v1', kind: 'PersistentVolumeClaim', seconds: 0, ready: bindIfUsed },
];

async function runPods({ metadata, spec }: KubeObject, api: Api, status: object) {
  const labels = Object.entries(spec.selector.matchLabels).map(([key, value]) => `${key}=${value}`);
  const pods = await api.list('v1', 'Pod', metadata.namespace, { labelSelector: labels.join() });
  for (const pod of pods) {
    const found = await Promise.all(needsOf(pod).map((need) => api.get(need)));
    if (found.some((need) => !need || need.status?.phase === 'Pending')) return false;
    await api.setStatus(pod, status);
  }
  return pods.length >= (spec.replicas ?? 1);
}

async function bindIfUsed(claim: KubeObject, api: Api) {
  const needs = (await api.list('v1', 'Pod', claim.metadata.namespace)).flatMap(needsOf);
  const isUsed = needs.some(({ kind, metadata }) => kind === claim.kind && metadata.name === claim.metadata.name);
  return isUsed && api.setStatus(claim, { phase: 'Bound' });
}

function needsOf({ metadata, spec }: KubeObject) {
  const containers = [...(spec.initContainers ?? []), ...spec.containers];
  const variables = containers.flatMap(({ env = [], envFrom = [] }) => [
    ...envFrom,
    ...env.map((v) => v.valueFrom ?? {}),
  ]);
  return [...(spec.volumes ?? []), ...variables]
    .flatMap((source) => [
      ['ConfigMap', source.configMap ?? source.configMapRef ?? source.configMapKeyRef],
      ['Secret', source.secret ?? source.secretRef ?? source.secretKeyRef],
      ['PersistentVolumeClaim', source.persistentVolumeClaim],
    ])
    .filter(([, need]) => need && !need.optional)
    .map(([kind, need]) => ref('v1', kind, need.name ?? need.secretName ?? need.claimName, metadata.namespace));
}
