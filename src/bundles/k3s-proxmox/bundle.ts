import { type Diagnostic, gathering } from '../../diagnostics/diagnostic.ts';
import type { Bundle } from '../bundle.ts';
import { clusterName, objectMaker } from '../cluster-objects.ts';
import { checkSite } from './check-site.ts';
import { groupsOf } from './groups.ts';
import { clusterObjects, workerObjects } from './objects.ts';
import { LONGEST_NAME, SCHEMA } from './schema.ts';
import { readSshKeys } from './ssh-keys.ts';
import type { K3sValues } from './values.ts';

const STARTER = `apiVersion: wavesmith/v1
kind: App
namespace: clusters
components:
  - name: my-cluster
    bundle: k3s-proxmox
    values:
      version: v1.33.5+k3s1
      credentials: proxmox-credentials # a Secret that you create in this namespace
      # sshKeysFile: ssh-keys.pub
      hosts: [{name: pve1}, {name: pve2}, {name: pve3}]
      datastores:
        ceph: {type: rbd}
      template: {id: 9000, host: pve1, datastore: ceph}
      network:
        gateway: 192.168.1.1
        dnsServers: [192.168.1.1]
        virtualIP: 192.168.1.200
      # Each range has one address to spare, for rollouts.
      controlPlane:
        addresses: [192.168.1.201-192.168.1.204]
      workers:
        general:
          replicas: 2
          addresses: [192.168.1.210-192.168.1.219]
`;

export const k3sProxmox: Bundle<K3sValues> = {
  name: 'k3s-proxmox',
  summary: 'A highly available k3s cluster on Proxmox VE, through Cluster API',
  schema: SCHEMA,
  starter: { 'wavesmith.yaml': STARTER },
  render(input) {
    const { values, origin, sourced } = input;
    const diagnostics: Diagnostic[] = [];
    const file = values.sshKeysFile;
    const sshKeys = (file && gathering(diagnostics, () => readSshKeys(input.readFile(file)))) || [];
    const k3s = { ...values, name: clusterName(input, LONGEST_NAME), sshKeys };
    const { servers, workers } = groupsOf(k3s);
    const make = objectMaker('k3s-proxmox', input);
    return {
      manifests: [
        ...sourced,
        ...clusterObjects(k3s, servers, workers, make),
        ...workers.flatMap((group) => workerObjects(k3s, group, make)),
      ],
      overrides: [],
      diagnostics: [...diagnostics, ...checkSite(values, [servers, ...workers], origin)],
    };
  },
};
