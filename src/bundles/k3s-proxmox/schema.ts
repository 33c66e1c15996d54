import type { Mapping } from '../../manifest/value.ts';
import { DEFAULT_POD_CIDR, DEFAULT_SERVICE_CIDR } from '../../packs/k3s/kinds.ts';
import { LOCAL_TYPES, SHARED_TYPES } from '../../packs/proxmox/kinds.ts';
import { CIDR, DNS_LABEL, SERVICE_CIDR, TAINTS } from '../cluster-objects.ts';

/** With a dash and a worker group's name, it must fit a label. */
export const LONGEST_NAME = 40;

const NAME = { type: 'string', minLength: 1 };
const NAMES = { type: 'array', minItems: 1, items: NAME };
const IPV4 = { type: 'string', pattern: '^(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(?:\\.(?!$)|$)){4}$' };
const VM_ID = { type: 'integer', minimum: 100, maximum: 999999999 };

function object(description: string, required: string[], properties: Mapping): Mapping {
  return { type: 'object', description, additionalProperties: false, required, properties };
}

function template(description: string): Mapping {
  return object(description, ['id', 'host', 'datastore'], {
    id: { ...VM_ID, description: 'Its VM id.' },
    host: { ...NAME, description: 'The host that it is on.' },
    datastore: { ...NAME, description: 'The datastore that its disk is on.' },
    cpuType: {
      ...NAME,
      description: 'The CPU type that is set on it, which clones inherit. Only checked, not applied.',
    },
  });
}

function machines(description: string, replicas: Mapping): Mapping {
  return object(description, ['addresses'], {
    replicas: { type: 'integer', ...replicas },
    hosts: { ...NAMES, description: 'The hosts that may run these VMs. By default, all.' },
    template: template('A VM template for these VMs alone, as for the local disks of one host.'),
    datastore: { ...NAME, description: "Where their disks go. By default, the VM template's datastore." },
    ids: object('The VM ids to use: one more than the replicas. By default, any that are free.', ['start', 'end'], {
      start: { ...VM_ID, description: 'The first id.' },
      end: { ...VM_ID, description: 'The last id.' },
    }),
    addresses: {
      ...NAMES,
      description: 'IPv4 addresses, ranges or CIDRs, such as 10.0.0.10-10.0.0.13: one more than the replicas.',
    },
    cores: { type: 'integer', minimum: 1, default: 2, description: 'Cores in each socket.' },
    sockets: { type: 'integer', minimum: 1, default: 1, description: 'CPU sockets.' },
    memoryMiB: { type: 'integer', minimum: 512, multipleOf: 8, default: 4096, description: 'Memory.' },
    disk: {
      type: 'string',
      pattern: '^(ide|sata|scsi|virtio)\\d+$',
      default: 'scsi0',
      description: "The VM template's boot disk.",
    },
    diskGB: { type: 'integer', minimum: 5, default: 20, description: 'The size that the boot disk grows to.' },
    labels: {
      type: 'object',
      propertyNames: { pattern: '^[\\w./-]+$' },
      additionalProperties: { type: 'string', pattern: '^[\\w.-]*$' },
      description: 'Labels for each node.',
    },
    taints: TAINTS,
  });
}

export const SCHEMA: Mapping = {
  type: 'object',
  additionalProperties: false,
  required: ['version', 'hosts', 'datastores', 'template', 'network', 'controlPlane'],
  properties: {
    name: {
      type: 'string',
      pattern: DNS_LABEL,
      maxLength: LONGEST_NAME,
      description: "The cluster's name. By default, the component's.",
    },
    version: {
      type: 'string',
      pattern: '^v?\\d+\\.\\d+\\.\\d+(-rc\\d+)?\\+k3s\\d+$',
      description: 'The k3s release, such as v1.33.5+k3s1. A change replaces every VM, servers first.',
    },
    credentials: {
      ...NAME,
      default: 'proxmox-credentials',
      description: "The name of a Secret in the cluster's namespace, with url, token, secret and insecure.",
    },
    sshKeysFile: {
      ...NAME,
      description: 'A file of public SSH keys for root, relative to the app. A changed key replaces every VM.',
    },
    hosts: {
      type: 'array',
      minItems: 1,
      description: 'The Proxmox hosts.',
      items: object('One host.', ['name'], {
        name: { ...NAME, description: 'Its node name in Proxmox.' },
        cpu: { ...NAME, description: 'Its processor model, in any words. Only compared with the other hosts.' },
      }),
    },
    datastores: {
      type: 'object',
      description: 'The datastores by name, as `pvesm status` lists them.',
      additionalProperties: object('One datastore.', ['type'], {
        type: { type: 'string', enum: [...SHARED_TYPES, ...LOCAL_TYPES], description: 'Its storage type.' },
        shared: {
          type: 'boolean',
          description: `Whether all of its hosts see the same disks. By default, true for ${SHARED_TYPES.join(', ')}.`,
        },
        hosts: { ...NAMES, description: 'The hosts that have it. By default, all.' },
      }),
    },
    template: template('The VM template to clone. It needs cloud-init and the QEMU guest agent.'),
    network: object('The network that the VMs are on.', ['gateway', 'dnsServers', 'virtualIP'], {
      bridge: { ...NAME, default: 'vmbr0', description: 'The bridge on each host.' },
      vlan: { type: 'integer', minimum: 1, maximum: 4094, description: 'The VLAN tag. By default, none.' },
      prefix: { type: 'integer', minimum: 1, maximum: 30, default: 24, description: "The subnet's prefix length." },
      gateway: { ...IPV4, description: 'The default gateway.' },
      dnsServers: { type: 'array', minItems: 1, items: IPV4, description: 'The DNS servers.' },
      virtualIP: { ...IPV4, description: 'A free address in the subnet, at which kube-vip serves the Kubernetes API.' },
      podCidr: { ...CIDR, default: DEFAULT_POD_CIDR, description: 'Addresses for pods.' },
      serviceCidr: {
        ...SERVICE_CIDR,
        default: DEFAULT_SERVICE_CIDR,
        description: 'Addresses for Services: a /28 or more. DNS gets the tenth.',
      },
    }),
    kubeVip: {
      ...object('kube-vip, which moves the virtual IP between the servers.', [], {
        image: {
          type: 'string',
          pattern: '^[\\w./:@-]+$',
          default: 'ghcr.io/kube-vip/kube-vip:v0.8.9',
          description: 'Its image. A change replaces every server.',
        },
        interface: {
          type: 'string',
          pattern: '^[\\w.-]+$',
          description: "The interface to announce on. By default, the default route's.",
        },
      }),
      default: {},
    },
    controlPlane: machines('The k3s servers, which also run etcd.', {
      minimum: 1,
      default: 3,
      description: 'The number of servers. It must be odd.',
    }),
    workers: {
      type: 'object',
      description: 'The worker groups, by name. They wait until the cluster is healthy.',
      propertyNames: { pattern: DNS_LABEL, maxLength: 22 },
      additionalProperties: machines('One worker group.', {
        minimum: 0,
        default: 1,
        description: 'The number of VMs.',
      }),
    },
  },
};
