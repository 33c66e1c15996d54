import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { wavesmith } from '../support/cli.ts';
import { folderWith, SHARED } from '../support/files.ts';
import { lacks } from '../support/needs.ts';
import { expectRefusal, renderExample } from './cluster-examples.ts';

const render = (...edits) => renderExample('aks', edits);
const embedded = (carrier) => carrier.spec.resources[0];

test('the starter renders with no findings', async () => {
  const cwd = folderWith();
  await wavesmith(['init', 'aks'], { cwd });
  expect(await wavesmith(['render', '--strict'], { cwd })).toMatchObject({ code: 0, stderr: '' });
});

test('renders nothing that a controller writes back', async () => {
  const { find, stdout, stderr } = await render(['version: v1', 'version: 1']);
  const { spec, metadata } = find('MachinePool', 'shop-apps');
  expect(spec.replicas).toBeUndefined();
  expect(metadata.annotations).toMatchObject({
    'cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size': '3',
    'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size': '9',
  });
  expect(spec.template.spec).toMatchObject({ version: 'v1.33.5', bootstrap: { dataSecretName: '' } });
  expect(stdout).not.toMatch(/controlPlaneEndpoint|providerIDList|cluster-name|"count"/);
  expect(stderr).toBe('');
});

test('every embedded object names the credentials', async () => {
  const { objects } = await render();
  const all = objects.flatMap(({ spec }) => spec.resources ?? []);
  const names = all.map(({ metadata }) => metadata.annotations['serviceoperator.azure.com/credential-from']);
  expect(names).toEqual(Array(5).fill('azure-credentials'));
});

test('an existing resource group is left alone', async () => {
  const { find } = await render(['tier: Standard', 'resourceGroup: {name: Shared_RG, existing: true}']);
  expect(embedded(find('AzureASOManagedCluster'))).toMatchObject({
    metadata: { name: 'shop', annotations: { 'serviceoperator.azure.com/reconcile-policy': 'skip' } },
    spec: { azureName: 'Shared_RG' },
  });
});

test('DNS is inside the service network', async () => {
  const { find } = await render(['10.96.0.0/16', '172.20.4.0/22']);
  expect(embedded(find('AzureASOManagedControlPlane')).spec.networkProfile.dnsServiceIP).toBe('172.20.4.10');
});

describe('failures that people have reported', () => {
  test('pools made before their cluster is ready: the order prevents it, with no hook', async () => {
    const { objects, waves, stdout } = await render();
    const late = objects.filter((_, index) => waves[index] === 1).map(({ metadata }) => metadata.name);
    expect(late.sort()).toEqual(['shop-apps', 'shop-apps', 'shop-batch', 'shop-batch']);
    expect(waves.filter((wave) => wave === 0)).toHaveLength(5);
    expect(stdout).not.toContain('argoproj.io/hook');
  });

  test('two resources that claim one cluster name', async () => {
    const values = '{name: shop, region: eastus, version: v1.33.5, pools: {main: {mode: System}}}';
    const { code, stderr } = await render([/$/, `  - {name: second, bundle: aks, values: ${values}}\n`]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/error\[duplicate-object\].*Cluster\/shop/);
  });

  test('deletion in the middle of provisioning: only a deliberate one, in the background', async () => {
    const options = (await render()).find('Cluster').metadata.annotations['argocd.argoproj.io/sync-options'];
    expect(options.split(',')).toEqual(expect.arrayContaining(['Prune=false', 'Delete=false']));
    const { stdout } = await wavesmith(['application', 'examples/aks', '--repo', 'https://git.example.com/a.git']);
    expect(stdout).toContain('resources-finalizer.argocd.argoproj.io/background');
    expect(stdout).toContain('PrunePropagationPolicy=background');
  });

  test('an image on a pool', async () => {
    const result = await render(['spot: true', 'image: ubuntu-22.04']);
    expectRefusal(result, 'aks-pool-image', 'cannot name an image', 'image: ubuntu-22.04', 'osSKU');
  });

  test('zones in westus', async () => {
    const result = await render(['westus2', 'West US']);
    expectRefusal(result, 'aks-zones', 'westus has none', 'zones: [1, 2, 3]', 'such as westus2');
  });
});

test.each([
  [['batch:', 'batchprocessing:'], 'aks-pool-name', 'batchprocessing:'],
  [['mode: System', 'mode: User'], 'aks-system-pool', 'no System pool'],
  [['count: 3', 'count: 0'], 'aks-system-pool', 'count: 0'],
  [['osSKU: AzureLinux', 'spot: true'], 'aks-system-pool', 'spot: true'],
  [['min: 3', 'min: 30'], 'aks-conflicting-value', 'min: 30'],
  [['spot: true', 'version: v1.34.0'], 'aks-conflicting-value', 'version: v1.34.0'],
  [['10.244.0.0/16', '10.0.0.0/8'], 'address-conflict', 'serviceCidr: 10.96.0.0/16'],
  [['policy: cilium', 'policy: cilium\n        plugin: kubenet'], 'aks-conflicting-value', 'policy: cilium'],
  [['10.96.0.0/16', '10.96.0.0/29'], 'invalid-value', 'a /28 or more'],
  [['=true:NoSchedule', ''], 'invalid-value', 'taints: [CriticalAddonsOnly]'],
  [['name: shop', `name: ${'s'.repeat(51)}`], 'cluster-name-length', 'set the value "name"'],
])('refuses %j with %s', async (edit, code, words) => {
  expectRefusal(await render(edit), code, words);
});

test('two clusters cannot own one resource group', async () => {
  const values = '{resourceGroup: {name: shop}, region: eastus, version: v1.33.5, pools: {main: {mode: System}}}';
  const result = await render([/$/, `  - {name: second, bundle: aks, values: ${values}}\n`]);
  expectRefusal(result, 'duplicate-cluster', 'deleting either cluster deletes both');
});

test('a region that has gained zones can be let through', async () => {
  expect(await render(['westus2', 'westus'], [/$/, 'checks: {aks-zones: ignore}\n'])).toMatchObject({ code: 0 });
});

describe.skipIf(lacks('shared'))("against Azure Service Operator's schemas", () => {
  const flags = ['--strict', '--schemas', join(SHARED, 'crds/azure-service-operator/v2.13.0')];

  test('the embedded objects are valid', async () => {
    const subnet = ['policy: cilium', 'subnetId: /subscriptions/0/resourceGroups/a/providers/b/c/d/subnets/e'];
    const edits = [subnet, ['tier: Standard', 'tags: {team: shop}'], ['spot: true', 'osDiskSizeGB: 64']];
    expect(await renderExample('aks', edits, { flags })).toMatchObject({ code: 0, stderr: '' });
  });

  test('a mistyped embedded field is found', async () => {
    const patch = '[{op: add, path: /spec/resources/0/spec/nodeLables, value: {}}]';
    const edit = [/$/, `resources: [{target: {kind: AzureASOManagedMachinePool}, patch: ${patch}}]\n`];
    expectRefusal(await renderExample('aks', [edit], { flags }), 'unknown-field', 'nodeLabels');
  });
});
