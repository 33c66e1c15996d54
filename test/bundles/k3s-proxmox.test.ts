import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { wavesmith } from '../support/cli.ts';
import { folderWith, ROOT } from '../support/files.ts';
import { planOf } from '../support/plan.ts';
import { expectRefusal, renderExample } from './cluster-examples.ts';

const render = (...edits) => renderExample('k3s-proxmox', edits);
const withKeys = (keys: string | Uint8Array) => renderExample('k3s-proxmox', [], { files: { 'ssh-keys.pub': keys } });
const templateNames = ({ objects }) =>
  objects.flatMap(({ kind, metadata }) => (kind.endsWith('Template') ? [metadata.name] : [])).sort();

const [FIRST, SECOND] = readFileSync(join(ROOT, 'examples/k3s-proxmox/ssh-keys.pub'), 'utf8').match(/^ssh-.*/gm);

test('the starter renders with no findings', async () => {
  const cwd = folderWith();
  await wavesmith(['init', 'k3s-proxmox'], { cwd });
  expect(await wavesmith(['render', '--strict'], { cwd })).toMatchObject({ code: 0, stderr: '' });
});

test('only the workers wait', async () => {
  const { objects, waves, stderr } = await render();
  expect(objects.filter((_, index) => waves[index] !== 0).map(({ kind }) => kind)).toEqual(['MachineDeployment']);
  expect(stderr).toBe('');
});

test('nodes get what the providers leave out', async () => {
  const { find } = await render();
  const server = find('KThreesControlPlane').spec.kthreesConfigSpec;
  for (const { agentConfig } of [server, find('KThreesConfigTemplate').spec.template.spec]) {
    expect(agentConfig.kubeletArgs).toEqual(['provider-id=proxmox://{{ ds.meta_data.instance_id }}']);
  }
  expect(server.serverConfig.disableCloudController).toBe(false);

  const kubeVip = await planOf(server.files[0].content);
  const { env } = kubeVip.plan.inventory.ofKind('apps/DaemonSet')[0].body.spec.template.spec.containers[0];
  expect(env).toContainEqual({ name: 'address', value: find('ProxmoxCluster').spec.controlPlaneEndpoint.host });
  expect(kubeVip.codes).toEqual([]);
});

describe('template names', () => {
  // If this test or the next fails, an upgrade of wavesmith would replace its users' VMs. Do not update the values.
  test('are the same in every release', async () => {
    expect(templateNames(await render())).toEqual([
      'homelab-control-plane-8f332fdb',
      'homelab-general-40635947',
      'homelab-general-7d61558d',
    ]);
  });

  test("and so is the servers' configuration", async () => {
    const { spec } = (await render()).find('KThreesControlPlane');
    expect(createHash('sha256').update(JSON.stringify(spec.kthreesConfigSpec)).digest('hex').slice(0, 16)).toBe(
      '89e11eb7eb3985b9',
    );
  });

  test('change with the spec, and only where it changed', async () => {
    const before = templateNames(await render());
    const after = await render(['cores: 4', 'cores: 6']);
    const { name } = after.find('MachineDeployment').spec.template.spec.infrastructureRef;
    expect(templateNames(after).filter((one) => !before.includes(one))).toEqual([name]);
  });

  test.each([
    ['[pve00, pve01, pve02]', '[pve02, pve00, pve01]'],
    ['{start: 580, end: 583}', '{end: 583, start: 580}'],
    ['replicas: 2', 'replicas: 5'],
    ['ceph: {type: rbd}', 'ceph: {type: iscsi}'],
    [/\n/g, '\r\n'],
  ])('stay when %j becomes %j', async (from, to) => {
    expect(templateNames(await render([from, to]))).toEqual(templateNames(await render()));
  });
});

describe('the file of SSH keys', () => {
  test.each([
    ['CRLF and blank lines', `\r\n${FIRST}\r\n\r\n  \r\n${SECOND}\r\n\r\n`],
    ['another order, a repeat and no last newline', `${SECOND}\n${FIRST}\n${SECOND}`],
    ['a byte order mark, tabs and stray spaces', `\ufeff ${FIRST.replace(' ', '\t')} \n${SECOND}\t\n`],
    ['UTF-16', Buffer.from(`\ufeff${FIRST}\r\n${SECOND}\r\n`, 'utf16le')],
  ])('renders the same bytes with %s', async (_how, keys) => {
    const { stdout } = await withKeys(`${FIRST}\n${SECOND}\n`);
    expect(stdout).toContain(FIRST);
    expect((await withKeys(keys)).stdout).toBe(stdout);
  });

  test('keeps options, and keeps template syntax from cloud-init', async () => {
    const line = `from="192.0.2.0/24",no-X11-forwarding,command="echo \\"a, b\\"" ${FIRST} {{ ds }} é`;
    const [file] = (await withKeys(line)).find('KThreesConfigTemplate').spec.template.spec.files;
    expect(file.encoding).toBe('base64');
    expect(Buffer.from(file.content, 'base64').toString()).toBe(`${line}\n`);
  });

  test.each([
    ['private-ssh-key', `${FIRST}\n-----BEGIN OPENSSH PRIVATE KEY-----\nhunter2\n`, 'ssh-keys.pub:2'],
    ['private-ssh-key', 'PuTTY-User-Key-File-3: ssh-ed25519\nhunter2\n', '.pub file'],
    ['invalid-ssh-key', `${FIRST}\n\nhunter2\n`, 'ssh-keys.pub:3'],
    ['invalid-ssh-key', `${FIRST.slice(0, 60)}\n${FIRST.slice(60)}\n`, 'ssh-keys.pub:1'],
    ['invalid-ssh-key', '---- BEGIN SSH2 PUBLIC KEY ----\n', 'ssh-keygen -i'],
    ['invalid-ssh-key', `${FIRST}${SECOND}\n`, 'two keys on one line'],
    ['invalid-ssh-key', `- ${FIRST}\n`, 'text before a key'],
    ['invalid-ssh-key', `pve00.example.com ${FIRST}\n`, 'text before a key'],
    ['invalid-ssh-key', '# none yet\n', 'holds no key'],
  ])('is refused with %s for %j', async (code, keys, words) => {
    const result = await withKeys(keys);
    expectRefusal(result, code, words);
    expect(result.stderr).not.toContain('hunter2');
  });

  test('must exist', async () => {
    expectRefusal(await render(['ssh-keys.pub', 'keys.pub']), 'unreadable-file', 'keys.pub');
  });
});

describe('rules that a hand-made setup keeps in its comments', () => {
  test.each([
    [['replicas: 3', 'replicas: 2'], 'even-control-plane', 'replicas: 2', 'odd number, such as 3'],
    [['datastore: ceph', 'datastore: nas'], 'etcd-on-nfs', 'datastore: nas', 'Ceph RBD'],
    [['        datastore: ceph\n', ''], 'etcd-on-nfs', '"nas", which is nfs', 'Ceph RBD'],
    [['datastore: ceph', 'datastore: local-lvm'], 'proxmox-clone', 'datastore: local-lvm', 'use a shared datastore'],
    [['datastore: nas', 'datastore: local-lvm'], 'proxmox-clone', 'only pve00 can read', 'move the VM template'],
    [['{type: rbd}', '{type: rbd, hosts: [pve00, pve01]}'], 'proxmox-clone', '"ceph" on pve02', 'use a datastore'],
    [['end: 583', 'end: 582'], 'range-too-small', 'end: 582', 'hold 4'],
    [['80.13', '80.12'], 'range-too-small', '192.168.80.10-192.168.80.12', 'hold 4'],
    [['start: 590', 'start: 583'], 'address-conflict', '583-599', '580-583'],
    [['80.20-', '80.13-'], 'address-conflict', '80.13-192.168.80.29', 'a range of its own'],
    [['80.9', '80.11'], 'address-conflict', 'virtualIP: 192.168.80.11', 'overlaps'],
    [['80.9', '80.25'], 'address-conflict', 'virtualIP: 192.168.80.25', 'overlaps'],
    [['80.9', '81.9'], 'address-conflict', 'virtualIP: 192.168.81.9', "servers' subnet"],
    [['80.20-192.168.80.29', '81.20-192.168.81.29'], 'address-conflict', 'gateway: 192.168.80.254', '/24'],
    [['-192.168.80.13', '-13'], 'invalid-address', '192.168.80.10-13', '10.0.0.1-10.0.0.9'],
    [['80.10-', '80.10 - '], 'invalid-address', '80.10 - 192', '10.0.0.1-10.0.0.9'],
    [['[192.168.80.254]', '[192.168.80.21]'], 'address-conflict', 'dnsServers: [192.168.80.21]', 'overlaps'],
    [['vlan: 580', 'podCidr: 192.168.80.16/28'], 'address-conflict', 'podCidr: 192.168.80.16/28', 'overlaps'],
    [['id: 9000', 'id: 581'], 'range-too-small', 'holds a VM template', 'hold 4'],
    [
      ['cores: 4', 'labels: {node-role.kubernetes.io/a: b}'],
      'node-role-label',
      'labels: {node-role',
      'prefix of your own',
    ],
    [['name: homelab', `name: ${'h'.repeat(41)}`], 'cluster-name-length', '41 characters', 'set the value "name"'],
    [['[pve03]', '[pve3]'], 'cluster-reference', 'hosts: [pve3]', 'did you mean "pve03"?'],
    [['datastore: ceph', 'datastore: cehp'], 'cluster-reference', 'datastore: cehp', 'did you mean "ceph"?'],
  ])('%j is refused with %s', async (edit, code, ...words) => {
    expectRefusal(await render(edit), code, ...words);
  });

  test.each([
    ['control-plane-not-ha', ['[pve00, pve01, pve02]', '[pve00, pve01]']],
    ['proxmox-mixed-cpus', ['x86-64-v2', 'host'], ['pve00}', 'pve00, cpu: Xeon}'], ['pve01}', 'pve01, cpu: EPYC}']],
  ])('%s is a warning', async (code, ...edits) => {
    expect(await render(...edits)).toMatchObject({ code: 0, stderr: expect.stringContaining(`warning[${code}]`) });
  });
});
