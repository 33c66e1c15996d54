import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Inventory } from '../inventory.ts';
import type { Pack } from '../pack.ts';
import { readAks } from './aks.ts';
import { checkConflicts, checkNetworkPolicy } from './check-conflicts.ts';
import { checkIdentities } from './check-identities.ts';
import { checkPoolImages, checkPoolNames } from './check-pools.ts';
import { checkSpelling } from './check-spelling.ts';
import { checkSystemPools } from './check-system-pools.ts';
import { checkZones } from './check-zones.ts';
import { CARRIERS, CREDENTIAL_FROM } from './kinds.ts';
import { poolOrder } from './pool-order.ts';

function* checkAks(inventory: Inventory): Iterable<Diagnostic> {
  const aks = readAks(inventory);
  yield* checkPoolImages(aks);
  yield* checkZones(aks);
  yield* checkPoolNames(aks);
  yield* checkSystemPools(aks);
  yield* checkConflicts(aks);
  yield* checkNetworkPolicy(aks);
}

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
    {
      kind: 'infrastructure.cluster.x-k8s.io/AzureClusterIdentity',
      references: [{ path: 'spec.clientSecret', to: 'Secret', required: true }],
    },
  ],
  links: [poolOrder],
  checks: [checkAks, checkIdentities, checkSpelling],
};
