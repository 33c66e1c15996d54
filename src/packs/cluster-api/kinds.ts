export const CLUSTER = 'cluster.x-k8s.io/Cluster';
export const CLUSTER_CLASS = 'cluster.x-k8s.io/ClusterClass';
export const MACHINE = 'cluster.x-k8s.io/Machine';
export const MACHINE_DEPLOYMENT = 'cluster.x-k8s.io/MachineDeployment';
export const MACHINE_POOL = 'cluster.x-k8s.io/MachinePool';
export const MACHINE_SET = 'cluster.x-k8s.io/MachineSet';

export const INFRASTRUCTURE = 'infrastructure.cluster.x-k8s.io';
export const CONTROL_PLANE = 'controlplane.cluster.x-k8s.io';
export const BOOTSTRAP = 'bootstrap.cluster.x-k8s.io';

/** The core kinds, and those of every provider. */
export const EVERY_KIND = ['cluster.x-k8s.io/*', '*.cluster.x-k8s.io/*'];

export const AUTOSCALER_MIN = 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size';
export const AUTOSCALER_MAX = 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size';
