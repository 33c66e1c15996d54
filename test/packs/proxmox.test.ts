import { expect, test } from 'vitest';
import { CORE, clusterOf, findings, object, planAll, refTo, VERSIONS, workersOf } from './cluster-fixtures.ts';

const PROXMOX = 'infrastructure.cluster.x-k8s.io/v1alpha2';
const addresses = (...list: string[]) => ({ addresses: list, prefix: 24, gateway: '192.0.2.254' });
const kubeVip = (address: string) => [
  { path: '/manifests/vip.yaml', content: `image: kube-vip\nenv:\n- name: address\n  value: ${address}\n` },
];

function k3s(core = CORE) {
  const site = object(PROXMOX, 'ProxmoxCluster', 'prod', {
    controlPlaneEndpoint: { host: '192.0.2.9', port: 6443 },
    allowedNodes: ['a', 'b', 'c'],
    ipv4Config: addresses('192.0.2.10-192.0.2.13'),
    zoneConfig: [{ zone: 'workers', ipv4Config: addresses('192.0.2.20-192.0.2.22') }],
  });
  const template = (name: string, more: object) =>
    object(PROXMOX, 'ProxmoxMachineTemplate', name, {
      template: { spec: { sourceNode: 'a', templateID: 9000, storage: 'ceph', ...more } },
    });
  const server = template('server', { vmIDRange: { start: 100, end: 103 } });
  const worker = template('worker', { vmIDRange: { start: 110, end: 112 }, network: { zone: 'workers' } });
  const plane = object('controlplane.cluster.x-k8s.io/v1beta2', 'KThreesControlPlane', 'prod', {
    replicas: 3,
    machineTemplate: { infrastructureRef: refTo(server, 'v1beta1') },
    kthreesConfigSpec: { files: kubeVip('192.0.2.9') },
  });
  const workers = workersOf('MachineDeployment', 'workers', worker, { core });
  return { workers, worker, server, plane, site, cluster: clusterOf(site, plane, core) };
}

test('workers follow the cluster, which its templates do not delay', async () => {
  const { wave, codes } = await planAll(k3s());
  const first = ['Cluster/prod', 'ProxmoxCluster/prod', 'KThreesControlPlane/prod', 'ProxmoxMachineTemplate/server'];
  expect(first.map(wave)).toEqual([0, 0, 0, 0]);
  expect(wave('MachineDeployment/workers')).toBe(1);
  expect(codes).toEqual([]);
});

const ids = (start: number, end: number) => ({ vmIDRange: { start, end } });
const endpoint = (host: string) => ({
  site: { controlPlaneEndpoint: { host, port: 6443 } },
  plane: { kthreesConfigSpec: {} },
});

// What a running cluster can live with is only a warning here. The bundle refuses it.
test.each([
  [{ plane: { replicas: 2 } }, 'warning even-control-plane'],
  [{ plane: { replicas: 1 } }],
  [{ server: { allowedNodes: ['a', 'b'] } }, 'warning control-plane-not-ha'],
  [{ server: ids(100, 102) }, 'warning range-too-small'],
  [{ server: ids(100, 101) }, 'error range-too-small'],
  [{ worker: ids(103, 105) }, 'warning address-conflict'],
  [{ server: ids(100, 105), worker: ids(100, 105) }],
  [{ server: ids(100, 104), worker: ids(100, 104) }, 'warning range-too-small'],
  [{ worker: ids(110, 111), workers: { rollout: { strategy: { rollingUpdate: { maxSurge: 0 } } } } }],
  [{ site: { ipv4Config: addresses('192.0.2.10', '192.0.2.11', '192.0.2.12') } }, 'warning range-too-small'],
  [{ site: { ipv4Config: addresses('192.0.2.252/30') } }, 'error range-too-small'],
  [{ worker: { network: {} } }, 'error range-too-small'],
  [{ worker: { network: { zone: 'worker' } } }, 'warning cluster-reference'],
  [{ site: { ipv4Config: addresses('192.0.2.10-192.0.2.20') } }, 'warning address-conflict'],
  [{ site: { ipv4Config: addresses('198.51.100.10-198.51.100.13') } }, 'warning address-conflict'],
  [{ site: { ipv4Config: addresses('192.0.2.10-13') } }, 'warning invalid-address'],
  [
    { site: { ipv6Config: { addresses: ['2001:db8::/126'], prefix: 64, gateway: '2001:db8::1' } } },
    'error range-too-small',
  ],
  [endpoint('192.0.2.12'), 'error address-conflict'],
  [endpoint('192.0.2.21'), 'warning address-conflict'],
  [endpoint('192.0.2.254'), 'warning address-conflict'],
  [endpoint('api.example.com')],
  [{ plane: { kthreesConfigSpec: { files: kubeVip('"192.0.2.8"') } } }, 'warning address-conflict'],
  ...['- value: 192.0.2.8\n  name: address', '{"name": "address", "value": "192.0.2.8"}'].map((variable) => [
    { plane: { kthreesConfigSpec: { files: [{ path: '/vip.yaml', content: `# kube-vip\n${variable}` }] } } },
    'warning address-conflict',
  ]),
  [{ plane: { kthreesConfigSpec: { serverConfig: { clusterCidr: '192.0.2.8/31' } } } }, 'warning address-conflict'],
  [{ plane: { kthreesConfigSpec: { serverConfig: { clusterCidr: '192.0.2.16/28' } } } }, 'warning address-conflict'],
  [{ plane: { kthreesConfigSpec: { serverConfig: { serviceCidr: '10.42.8.0/24' } } } }, 'warning address-conflict'],
  [{ cluster: { clusterNetwork: { pods: { cidrBlocks: ['192.0.2.16/28'] } } } }],
  [{ site: { dnsServers: ['192.0.2.21'] } }, 'warning address-conflict'],
  [{ site: { dnsServers: ['192.0.2.254', '192.0.2.53'] } }],
  [{ server: { templateID: 101 } }, 'warning range-too-small'],
  [
    { plane: { kthreesConfigSpec: { agentConfig: { nodeLabels: ['node-role.kubernetes.io/a=b'] } } } },
    'warning node-role-label',
  ],
  [{ plane: { kthreesConfigSpec: { agentConfig: { nodeLabels: ['topology.kubernetes.io/zone=a'] } } } }],
  [{ plane: { kthreesConfigSpec: { serverConfig: { clusterCidr: '10.42.0.0/16,2001:db8:42::/56' } } } }],
  [{ server: { storage: 'nas-nfs' } }, 'warning etcd-on-nfs'],
  [{ worker: { storage: 'nas-nfs' } }],
  [{ worker: { storage: 'local-lvm' } }, 'warning proxmox-clone'],
  [{ worker: { storage: 'local-lvm', allowedNodes: ['a'] } }],
  [{ worker: { full: false } }, 'error proxmox-clone'],
])('%j', async (changes, ...expected) => {
  for (const app of VERSIONS.map(k3s)) {
    for (const [part, fields] of Object.entries(changes)) {
      const { kind, spec } = app[part];
      Object.assign(kind === 'ProxmoxMachineTemplate' ? spec.template.spec : spec, fields);
    }
    expect(await findings(app)).toEqual(expected);
  }
});

test.each([
  ['tank', { 'wavesmith/datastore-type': 'nfs' }, 'error etcd-on-nfs'],
  ['was-nfs', { 'wavesmith/datastore-type': 'rbd' }],
  ['tank', { 'wavesmith/datastore-type': 'lvm' }, 'error proxmox-clone'],
  ['tank', { 'wavesmith/datastore-type': 'lvm', 'wavesmith/datastore-shared': 'true' }],
])('servers on %s, declared as %j', async (storage, annotations, ...expected) => {
  const app = k3s();
  app.server.spec.template.spec.storage = storage;
  app.server.metadata.annotations = annotations;
  expect(await findings(app)).toEqual(expected);
});

test("a range must hold an autoscaler's maximum", async () => {
  const app = k3s();
  app.workers.metadata.annotations = { 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size': '5' };
  expect(await findings(app)).toEqual(['warning range-too-small', 'warning range-too-small']);
});

test.each([[[], 'warning address-conflict'], [['192.0.2.9']]])(
  'a separate pool around the virtual IP, excluding %j',
  async (excludedAddresses, ...expected) => {
    const spec = { ...addresses('192.0.2.2-192.0.2.9'), excludedAddresses };
    expect(await findings(k3s(), object('ipam.cluster.x-k8s.io/v1alpha2', 'InClusterIPPool', 'extra', spec))).toEqual(
      expected,
    );
  },
);

test("kubeadm's pods, unlike those of k3s, are in the Cluster's network", async () => {
  const app = k3s();
  app.plane.kind = app.cluster.spec.controlPlaneRef.kind = 'KubeadmControlPlane';
  app.cluster.spec.clusterNetwork = { pods: { cidrBlocks: ['192.0.0.0/16'] } };
  expect(await findings(app)).toEqual(['warning address-conflict']);
});

test('one server is only noted', async () => {
  const app = k3s();
  delete app.plane.spec.replicas;
  expect((await planAll(app)).diagnostics).toMatchObject([{ code: 'control-plane-not-ha', severity: 'note' }]);
});
