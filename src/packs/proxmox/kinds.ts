import { INFRASTRUCTURE } from '../cluster-api/kinds.ts';

export const PROXMOX_CLUSTER = `${INFRASTRUCTURE}/ProxmoxCluster`;
export const PROXMOX_TEMPLATE = `${INFRASTRUCTURE}/ProxmoxMachineTemplate`;
export const IP_POOLS = ['ipam.cluster.x-k8s.io/InClusterIPPool', 'ipam.cluster.x-k8s.io/GlobalInClusterIPPool'];

/** On a ProxmoxMachineTemplate: what its datastore is, which no field says. The values are those of `pvesm status`. */
export const DATASTORE_TYPE = 'wavesmith/datastore-type';
export const DATASTORE_SHARED = 'wavesmith/datastore-shared';

/** Proxmox's types of storage for VM disks, by whether every host sees the same content unless told otherwise. */
export const SHARED_TYPES = ['rbd', 'iscsi', 'iscsidirect', 'zfs', 'nfs', 'cifs', 'glusterfs'];
export const LOCAL_TYPES = ['lvm', 'lvmthin', 'zfspool', 'dir', 'btrfs'];
