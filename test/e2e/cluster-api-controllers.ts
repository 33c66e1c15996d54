import { type Api, condition, type KubeObject, type Role, ref } from './lab/index.ts';

export const CORE = 'cluster.x-k8s.io/v1beta2';
const AZURE = 'infrastructure.cluster.x-k8s.io/v1beta1';
const PROXMOX = 'infrastructure.cluster.x-k8s.io/v1alpha2';
const K3S = 'controlplane.cluster.x-k8s.io/v1beta2';

/** What Azure or Proxmox has done so far. */
export interface Cloud {
  controlPlaneIsUp: boolean;
  vmTemplates: number[];
}

const flag = (type: string, holds: unknown) => condition(type, holds ? 'True' : 'False', type, { message: type });
const isOwned = (object?: KubeObject) => Boolean(object?.metadata.ownerReferences?.length);

/** The controllers of Cluster API and its providers, reduced to what each of them waits for. */
export function clusterApiControllers(namespace: string, cloud: Cloud): Role[] {
  const follow = (api: Api, { apiGroup, apiVersion, kind, name }) => {
    const version = kind.startsWith('Azure') ? AZURE : kind.startsWith('Proxmox') ? PROXMOX : `${apiGroup}/v1beta2`;
    return api.get(ref(apiVersion ?? version, kind, name, namespace));
  };
  const adopt = async (api: Api, { apiVersion, kind, metadata }: KubeObject, reference) => {
    const part = await follow(api, reference);
    const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid }];
    return part && !isOwned(part) ? api.patch(part, { metadata: { ownerReferences } }) : part;
  };
  const only = async (api: Api, apiVersion: string, kind: string) => (await api.list(apiVersion, kind, namespace))[0];
  const aksIsUp = async (api: Api) => (await only(api, AZURE, 'AzureASOManagedControlPlane'))?.status?.ready === true;
  const canClone = (template?: KubeObject) => cloud.vmTemplates.includes(template?.spec.template.spec.templateID);

  /** Runs for as long as the object exists, and writes the status that `reconcile` gives. */
  const controller = (apiVersion: string, kind: string, reconcile): Role => {
    const written = {};
    const start = async (object: KubeObject, api: Api) => {
      const status = object.metadata.namespace === namespace && (await reconcile(object, api));
      const facts = JSON.stringify(status, (key, value) => (key === 'lastTransitionTime' ? undefined : value));
      if (status && written[object.metadata.uid] !== facts) await api.setStatus(object, status);
      written[object.metadata.uid] = facts;
      return false;
    };
    return { apiVersion, kind, start };
  };

  return [
    controller(CORE, 'Cluster', async (cluster, api) => {
      const infrastructure = (await adopt(api, cluster, cluster.spec.infrastructureRef))?.status;
      const planeIsUp = (await adopt(api, cluster, cluster.spec.controlPlaneRef))?.status?.ready;
      const provisioned = Boolean(infrastructure?.ready ?? infrastructure?.initialization?.provisioned);
      const workers = await api.list(CORE, 'MachineDeployment', namespace);
      const workersAreUp = workers.every(({ spec, status }) => status?.availableReplicas === spec.replicas);
      return {
        observedGeneration: cluster.metadata.generation,
        phase: provisioned ? 'Provisioned' : 'Provisioning',
        conditions: [
          flag('InfrastructureReady', provisioned),
          ...['ControlPlaneInitialized', 'ControlPlaneAvailable', 'RemoteConnectionProbe'].map((type) =>
            flag(type, planeIsUp),
          ),
          flag('WorkersAvailable', workersAreUp),
          flag('Available', provisioned && planeIsUp && workersAreUp),
        ],
      };
    }),
    controller(CORE, 'MachinePool', async (pool, api) => {
      await adopt(api, await only(api, CORE, 'Cluster'), {
        apiVersion: CORE,
        kind: pool.kind,
        name: pool.metadata.name,
      });
      const infrastructure = await adopt(api, pool, pool.spec.template.spec.infrastructureRef);
      const phase = infrastructure?.status?.ready ? 'Running' : 'Provisioning';
      return { observedGeneration: pool.metadata.generation, phase };
    }),
    controller(CORE, 'MachineDeployment', async ({ metadata, spec }, api) => {
      const cluster = await only(api, CORE, 'Cluster');
      await adopt(api, cluster, { apiVersion: CORE, kind: 'MachineDeployment', name: metadata.name });
      const template = await adopt(api, cluster, spec.template.spec.infrastructureRef);
      const config = await adopt(api, cluster, spec.template.spec.bootstrap.configRef);
      const isUp = cloud.controlPlaneIsUp && config && canClone(template);
      return {
        observedGeneration: metadata.generation,
        phase: 'Running',
        replicas: spec.replicas,
        upToDateReplicas: spec.replicas,
        availableReplicas: isUp ? spec.replicas : 0,
        conditions: [flag('Available', isUp)],
      };
    }),

    controller(AZURE, 'AzureASOManagedCluster', async (self, api) => isOwned(self) && { ready: await aksIsUp(api) }),
    controller(
      AZURE,
      'AzureASOManagedMachinePool',
      async (self, api) => isOwned(self) && { ready: await aksIsUp(api) },
    ),
    controller(AZURE, 'AzureASOManagedControlPlane', async (plane, api) => {
      const pools = await api.list(AZURE, 'AzureASOManagedMachinePool', namespace);
      const hasSystemPool = pools.some((pool) => isOwned(pool) && pool.spec.resources[0].spec.mode === 'System');
      const hasGroup = isOwned(await only(api, AZURE, 'AzureASOManagedCluster'));
      const ready = hasGroup && hasSystemPool && cloud.controlPlaneIsUp;
      return isOwned(plane) && { ready, version: plane.spec.version };
    }),

    controller(
      PROXMOX,
      'ProxmoxCluster',
      (site) => isOwned(site) && { initialization: { provisioned: true }, conditions: [flag('Ready', true)] },
    ),
    controller(K3S, 'KThreesControlPlane', async (plane, api) => {
      const cluster = await only(api, CORE, 'Cluster');
      if (!isOwned(plane) || cluster.status?.phase !== 'Provisioned') return undefined;
      const ready =
        canClone(await adopt(api, cluster, plane.spec.machineTemplate.infrastructureRef)) && cloud.controlPlaneIsUp;
      const replicas = ready ? plane.spec.replicas : 0;
      const counts = { replicas, readyReplicas: replicas, updatedReplicas: replicas };
      return { observedGeneration: plane.metadata.generation, ready, ...counts, conditions: [flag('Ready', ready)] };
    }),
  ];
}
