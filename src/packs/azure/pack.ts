import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Inventory } from '../inventory.ts';
import type { Pack } from '../pack.ts';
import { readAks } from './aks.ts';
import { checkConflicts, checkNetworkPolicy } from './check-conflicts.ts';
import { checkIdentities } from './check-identities.ts';
import { checkPoolImages, checkPoolNames } from './check-pools.ts';
import { checkSystemPools } from './check-system-pools.ts';
import { checkZones } from './check-zones.ts';
import { ASO_CONTROL_PLANE, ASO_POOL, CARRIERS, CREDENTIAL_FROM } from './kinds.ts';
import { poolOrder } from './pool-order.ts';

function* checkAks(inventory: Inventory): Iterable<Diagnostic> {
  const aks = readAks(inventory);
  for (const check of [
    checkPoolImages,
    checkZones,
    checkPoolNames,
    checkSystemPools,
    checkConflicts,
    checkNetworkPolicy,
  ])
    yield* check(aks);
}

/** The settings that the checks read, and a few that are easy to misspell. */
const POOL_FIELDS = `azureName mode owner count vmSize osType osSKU osDiskSizeGB maxPods availabilityZones
  enableAutoScaling minCount maxCount scaleSetPriority orchestratorVersion nodeLabels nodeTaints`;
const CLUSTER_FIELDS = `azureName owner location dnsPrefix kubernetesVersion agentPoolProfiles networkProfile.podCidr
  networkProfile.serviceCidr networkProfile.dnsServiceIP networkProfile.networkPlugin networkProfile.networkPolicy`;

const embedded = (fields: string): string[] => fields.split(/\s+/).map((field) => `spec.resources[].spec.${field}`);

export const azure: Pack = {
  name: 'azure',
  kinds: [
    {
      kind: CARRIERS,
      embeds: ['spec.resources[]'],
      opaque: ['spec.resources'],
      references: [
        { path: `spec.resources[].metadata.annotations["${CREDENTIAL_FROM}"]`, to: 'Secret', required: true },
      ],
    },
    { kind: ASO_POOL, fields: embedded(POOL_FIELDS) },
    { kind: ASO_CONTROL_PLANE, fields: embedded(CLUSTER_FIELDS) },
    {
      kind: 'infrastructure.cluster.x-k8s.io/AzureClusterIdentity',
      references: [{ path: 'spec.clientSecret', to: 'Secret', required: true }],
    },
  ],
  links: [poolOrder],
  checks: [checkAks, checkIdentities],
};
