// What the Camel K and AWX suites share: OLM, and the claims that both examples must bear out.
import { expect } from 'vitest';
import {
  type Api,
  builtCli,
  filesOf,
  installCrds,
  type KubeObject,
  type Lab,
  parseObjects,
  type Role,
  realCrds,
} from './lab/index.ts';
import type { Timeline } from './lab/timeline.ts';

const SUBSCRIPTION = { apiVersion: 'operators.coreos.com/v1alpha1', kind: 'Subscription' };
const FINALIZER = 'example.com/operator';

export function installOlm(api: Api) {
  const files = ['subscriptions', 'operatorgroups'].map(
    (plural) => `olm-v0/v0.45.0/operators.coreos.com_${plural}.yaml`,
  );
  return installCrds(api, realCrds(...files));
}

/** OLM, which calls `install` once there is a Subscription with its OperatorGroup. */
export function olm(install: (namespace: string, api: Api) => Promise<unknown>, isUp = async () => true): Role {
  const report = (subscription: KubeObject, api: Api, status: object) =>
    api.setStatus(subscription, { currentCSV: 'operator.v1', lastUpdated: new Date().toISOString(), ...status });
  return {
    ...SUBSCRIPTION,
    async start(subscription, api) {
      const { namespace } = subscription.metadata;
      if ((await api.list('operators.coreos.com/v1', 'OperatorGroup', namespace)).length !== 1) return false;
      await report(subscription, api, { state: 'UpgradePending' });
      await install(namespace, api);
    },
    ready: async (subscription, api) =>
      (await isUp()) && report(subscription, api, { state: 'AtLatestKnown', installedCSV: 'operator.v1' }),
  };
}

/** Gives the role's objects a finalizer, which only an operator that is still subscribed to can take away. */
export function withFinalizer(role: Role): Role {
  return {
    ...role,
    seconds: 3,
    async ready(object, api) {
      await api.patch(object, { metadata: { finalizers: [FINALIZER] } });
      return role.ready(object, api);
    },
    async finalize(object, api) {
      const subscriptions = await api.list(SUBSCRIPTION.apiVersion, SUBSCRIPTION.kind, object.metadata.namespace);
      return subscriptions.length > 0 && api.patch(object, { metadata: { finalizers: null } });
    },
  };
}

/** An example in a repository, with the path, plugin and destination of its own Application. */
export function exampleApp(lab: Lab, name: string) {
  const files = filesOf(`examples/${name}`);
  const { source, destination } = parseObjects(files['application.yaml'])[0].spec;
  const inRepo = Object.entries(files).map(([file, text]) => [`examples/${name}/${file}`, text]);
  const repo = lab.repo(Object.fromEntries(inRepo));
  return { name, repo, path: source.path, plugin: source.plugin, namespace: destination.namespace };
}

export async function renderExample(name: string) {
  return parseObjects(await builtCli('render', `examples/${name}`));
}

export function expectOneOperation({ status }: KubeObject) {
  expect(status.operationState).toMatchObject({ phase: 'Succeeded' });
  expect(status.operationState.retryCount).toBeUndefined();
  expect(status.history).toHaveLength(1);
}

/** Argo CD wrote no object until all of the earlier waves were there, and ready if a role makes them so. */
export function expectEachWaveWaited(objects: KubeObject[], timeline: Timeline) {
  const label = ({ kind, metadata }: KubeObject) => `${kind}/${metadata.name}`;
  const wave = ({ metadata }: KubeObject) => Number(metadata.annotations?.['argocd.argoproj.io/sync-wave'] ?? 0);
  expect(new Set(objects.map(wave)).size).toBeGreaterThan(1);
  for (const earlier of objects) {
    const done = timeline.at(timeline.has('ready', label(earlier)) ? 'ready' : 'applied', label(earlier));
    for (const later of objects.filter((object) => wave(object) > wave(earlier))) {
      expect(
        timeline.at('applied', label(later)),
        `${label(later)} after ${label(earlier)} in\n${timeline}`,
      ).toBeGreaterThan(done);
    }
  }
}
