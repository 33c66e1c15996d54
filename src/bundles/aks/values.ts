import type { Mapping } from '../../manifest/value.ts';
import { CIDR, DNS_LABEL, SERVICE_CIDR, TAINTS } from '../cluster-objects.ts';

export interface Pool {
  readonly mode: 'System' | 'User';
  readonly vmSize: string;
  readonly count?: number;
  readonly autoscaling?: { readonly min: number; readonly max: number };
  readonly zones?: readonly (string | number)[];
  readonly version?: string;
  readonly osSKU?: string;
  readonly osDiskSizeGB?: number;
  readonly maxPods?: number;
  readonly spot: boolean;
  readonly labels?: Readonly<Record<string, string>>;
  readonly taints?: readonly string[];
  readonly image?: string;
}

export interface Network {
  readonly plugin: 'overlay' | 'azure' | 'kubenet';
  readonly policy?: string;
  readonly podCidr?: string;
  readonly serviceCidr?: string;
  readonly subnetId?: string;
}

export interface AksValues {
  readonly name?: string;
  readonly region: string;
  readonly version: string;
  readonly credentials: string;
  readonly resourceGroup: { readonly name?: string; readonly existing: boolean };
  readonly tier: string;
  readonly tags?: Readonly<Record<string, string>>;
  readonly network: Network;
  readonly pools: Readonly<Record<string, Pool>>;
}

export const DEFAULT_COUNT = 2;
/** With a dash and a pool's name, it must fit a label. */
export const LONGEST_NAME = 50;

const VERSION = '^v?\\d+\\.\\d+\\.\\d+$';
const TEXT_MAP = { type: 'object', additionalProperties: { type: 'string' } };
const NODES = { type: 'integer', minimum: 0, maximum: 1000 };

const POOL: Mapping = {
  type: 'object',
  additionalProperties: false,
  properties: {
    mode: {
      type: 'string',
      enum: ['System', 'User'],
      default: 'User',
      description: 'A System pool is created with the cluster. A User pool waits until the cluster is healthy.',
    },
    vmSize: { type: 'string', minLength: 1, default: 'Standard_D4s_v5', description: 'The size of each node.' },
    count: { ...NODES, description: `The number of nodes; ${DEFAULT_COUNT} if not given. Ignored with autoscaling.` },
    autoscaling: {
      type: 'object',
      description: "Lets AKS's autoscaler set the number of nodes. The pool starts at `min`.",
      additionalProperties: false,
      required: ['min', 'max'],
      properties: {
        min: { ...NODES, description: 'The fewest nodes.' },
        max: { ...NODES, description: 'The most nodes.' },
      },
    },
    zones: {
      type: 'array',
      items: { enum: [1, 2, 3, 4, '1', '2', '3', '4'] },
      description: 'The availability zones to spread the nodes over. The region must have zones.',
    },
    version: { type: 'string', pattern: VERSION, description: "Holds the pool at a version behind the cluster's." },
    osSKU: {
      type: 'string',
      enum: ['Ubuntu', 'AzureLinux', 'Windows2019', 'Windows2022'],
      description:
        "The operating system; AKS's default is Ubuntu. Windows also needs a patch that adds windowsProfile.",
    },
    osDiskSizeGB: { type: 'integer', minimum: 30, maximum: 2048, description: "The size of each node's OS disk." },
    maxPods: { type: 'integer', minimum: 10, maximum: 250, description: 'The most pods on one node.' },
    spot: { type: 'boolean', default: false, description: 'Uses Spot VMs, which Azure may take back.' },
    labels: { ...TEXT_MAP, description: 'Labels for each node.' },
    taints: TAINTS,
    image: { type: 'string', description: 'Always refused: AKS picks the image itself. Use osSKU.' },
  },
};

export const SCHEMA: Mapping = {
  type: 'object',
  additionalProperties: false,
  required: ['region', 'version', 'pools'],
  properties: {
    name: {
      type: 'string',
      pattern: DNS_LABEL,
      maxLength: LONGEST_NAME,
      description: "The cluster's name, in Kubernetes and in Azure. By default, the component's.",
    },
    region: { type: 'string', minLength: 1, description: 'The Azure region, such as westus2.' },
    version: { type: 'string', pattern: VERSION, description: 'The Kubernetes version, such as v1.33.5.' },
    credentials: {
      type: 'string',
      minLength: 1,
      default: 'azure-credentials',
      description: "The name of a Secret in the cluster's namespace, in Azure Service Operator's format.",
    },
    resourceGroup: {
      type: 'object',
      default: {},
      description: 'The resource group that holds the cluster.',
      additionalProperties: false,
      properties: {
        name: { type: 'string', minLength: 1, description: "Its name in Azure. By default, the cluster's." },
        existing: {
          type: 'boolean',
          default: false,
          description:
            'The group exists already, and is neither changed nor deleted. Otherwise it goes with the cluster.',
        },
      },
    },
    tier: { type: 'string', enum: ['Free', 'Standard', 'Premium'], default: 'Free', description: 'The pricing tier.' },
    tags: { ...TEXT_MAP, description: 'Azure tags for the cluster and a new resource group.' },
    network: {
      type: 'object',
      default: {},
      description: "The cluster's network. Little of it can be changed later.",
      additionalProperties: false,
      properties: {
        plugin: {
          type: 'string',
          enum: ['overlay', 'azure', 'kubenet'],
          default: 'overlay',
          description: "Azure CNI Overlay, Azure CNI with pod addresses from the nodes' subnet, or kubenet.",
        },
        policy: { type: 'string', enum: ['azure', 'calico', 'cilium'], description: 'The network policy engine.' },
        podCidr: { ...CIDR, description: 'Addresses for pods, with overlay or kubenet.' },
        serviceCidr: { ...SERVICE_CIDR, description: 'Addresses for Services: a /28 or more. DNS gets the tenth.' },
        subnetId: {
          type: 'string',
          pattern: '^/subscriptions/',
          description: 'The Azure id of a subnet for the nodes. By default AKS makes one.',
        },
      },
    },
    pools: {
      type: 'object',
      minProperties: 1,
      description: 'The node pools, by their name in Azure. At least one has mode System.',
      additionalProperties: POOL,
    },
  },
};
