import type { CodeTable } from '../entry.ts';

export const clustersCodes = {
  'cluster-reference': {
    severity: 'warning',
    summary:
      'A Cluster API object names a cluster, template, zone or owner that the app does not hold. Its controller would wait for ever. Two `clusterName` fields that differ are an error from v1beta2.',
    fix: 'correct the name, or make sure that another app creates it',
  },
  'cluster-name-length': {
    severity: 'error',
    summary:
      'The name of a Cluster or MachineDeployment becomes a label value, so it cannot pass 63 characters. A bundle allows fewer, to leave room for the names of its pools.',
    fix: 'shorten the name',
  },
  'duplicate-cluster': {
    severity: 'error',
    summary:
      'Two objects claim the same cluster, control plane or Azure resource, and would fight over it. A warning where hand-written clusters own one resource group.',
    fix: 'give each a name of its own, or remove one',
  },
  'cluster-field-rewritten': {
    severity: 'warning',
    summary:
      'Cluster API changes this field itself, so the app would be OutOfSync and each sync would undo the change.',
    fix: 'remove the field',
  },
  'even-control-plane': {
    severity: 'error',
    summary:
      'A control plane with its own etcd has an even number of members, which survives no more failures than one fewer. A warning on hand-written k3s and RKE2 manifests, whose providers allow it.',
    fix: 'use 3 or 5 replicas',
  },
  'control-plane-not-ha': {
    severity: 'warning',
    summary: 'The loss of one host would stop the control plane. A note where it has only one server.',
    fix: 'run 3 servers, on at least as many hosts',
  },
  'address-conflict': {
    severity: 'error',
    summary:
      "Addresses or VM ids overlap, or a gateway or virtual IP does not fit the cluster's network. A warning on hand-written manifests, unless the provider refuses it.",
    fix: 'give each use a range of its own',
  },
  'invalid-address': {
    severity: 'error',
    summary: 'An address, range or CIDR cannot be read. A warning on hand-written manifests.',
    fix: 'write 10.0.0.1, 10.0.0.1-10.0.0.9 or 10.0.0.0/28',
  },
  'range-too-small': {
    severity: 'error',
    summary:
      'A range of VM ids or addresses cannot hold its machines and the extra one that a rollout adds. A warning on hand-written manifests where the machines themselves fit.',
    fix: 'widen the range',
  },
  'private-ssh-key': {
    severity: 'error',
    summary: 'A private key stands where public SSH keys belong. It would be copied to every machine.',
    fix: 'use the .pub file, and replace the key pair if the private half was ever pushed',
  },
  'invalid-ssh-key': {
    severity: 'error',
    summary: 'A file of SSH keys is empty, or has a line that is not a whole OpenSSH public key.',
    fix: 'put one key on each line, as in id_ed25519.pub',
  },
  'node-role-label': {
    severity: 'error',
    summary:
      'A k3s node would give itself a `node-role.kubernetes.io` label, with which its kubelet refuses to start. A warning on hand-written manifests.',
    fix: 'use a prefix of your own, such as example.com/role',
  },
  'aks-pool-image': {
    severity: 'error',
    summary: 'An AKS node pool names an image. AKS has no such setting: it picks the image from the OS and version.',
    fix: 'remove it, and choose the operating system with osSKU: Ubuntu, AzureLinux or Windows2022',
  },
  'aks-zones': {
    severity: 'error',
    summary:
      'An AKS node pool asks for availability zones in a region that has none, or does not give them as a list of strings under `availabilityZones`.',
    fix: 'remove the zones, or move to a region that has them',
  },
  'aks-unknown-region': {
    severity: 'warning',
    summary: "A region is not in wavesmith's list of Azure's public regions. It may be mistyped, or new.",
    fix: 'compare it with `az account list-locations`',
  },
  'aks-pool-name': {
    severity: 'error',
    summary: "An AKS node pool's name breaks Azure's rules, or another pool of the cluster has it.",
    fix: 'use a lower-case letter and then up to 11 letters or digits; 6 characters in all on Windows',
  },
  'aks-system-pool': {
    severity: 'error',
    summary:
      'An AKS cluster needs a System pool of Linux nodes that are not Spot and never scale to zero. A warning where a hand-written app has none, since another app may hold it.',
    fix: 'add a pool with mode: System',
  },
  'aks-small-system-pool': {
    severity: 'warning',
    summary: "A System pool is below Azure's advice: 2 nodes, 4 vCPUs, 30 pods a node, and no B-series.",
    fix: 'use at least two nodes of a size such as Standard_D4s_v5',
  },
  'aks-conflicting-value': {
    severity: 'error',
    summary:
      "An embedded Azure resource contradicts the Cluster API object that sets the same value, a pool's version is ahead of its control plane, its minimum is above its maximum, or the network plugin cannot run the policy engine.",
    fix: 'remove the embedded field: the provider fills it in',
  },
  'etcd-on-nfs': {
    severity: 'error',
    summary:
      "A control plane's disks are on NFS or SMB, where slow writes make etcd lose its leader. A warning where only the datastore's name suggests it.",
    fix: 'use shared block storage, such as Ceph RBD',
  },
  'proxmox-clone': {
    severity: 'error',
    summary:
      "Proxmox would refuse the clone: it crosses hosts without shared storage, or it is linked and names a datastore or format. A warning where only the datastore's name suggests it.",
    fix: 'use a shared datastore, or a VM template on the one host that runs these machines',
  },
  'proxmox-mixed-cpus': {
    severity: 'warning',
    summary: 'VMs of CPU type `host` may run on hosts with different processors, and cannot migrate between them.',
    fix: 'give the VM template a CPU type that all hosts support, such as x86-64-v2-AES',
  },
} as const satisfies CodeTable;
