import { INFRASTRUCTURE } from '../cluster-api/kinds.ts';

export const ASO_CLUSTER = `${INFRASTRUCTURE}/AzureASOManagedCluster`;
export const ASO_CONTROL_PLANE = `${INFRASTRUCTURE}/AzureASOManagedControlPlane`;
export const ASO_POOL = `${INFRASTRUCTURE}/AzureASOManagedMachinePool`;
/** The Cluster API kinds that carry Azure Service Operator objects in `spec.resources`. */
export const CARRIERS = [ASO_CLUSTER, ASO_CONTROL_PLANE, ASO_POOL];

/** The deprecated kinds, which hold the same settings in their own `spec`. */
export const LEGACY_CONTROL_PLANE = `${INFRASTRUCTURE}/AzureManagedControlPlane`;
export const LEGACY_POOL = `${INFRASTRUCTURE}/AzureManagedMachinePool`;

export const RESOURCE_GROUP = 'resources.azure.com/ResourceGroup';
export const MANAGED_CLUSTER = 'containerservice.azure.com/ManagedCluster';
export const AGENT_POOL = 'containerservice.azure.com/ManagedClustersAgentPool';

export const CREDENTIAL_FROM = 'serviceoperator.azure.com/credential-from';
export const RECONCILE_POLICY = 'serviceoperator.azure.com/reconcile-policy';
