import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { claimsAt, conflict, endpointOf } from '../cluster-api/check-network.ts';
import { CLUSTER } from '../cluster-api/kinds.ts';
import { CONTROL_PLANE_REF, follow, INFRASTRUCTURE_REF, ownersBy } from '../cluster-api/references.ts';
import { overlaps } from '../cluster-api/spans.ts';
import type { Inventory } from '../inventory.ts';
import { K3S_CONTROL_PLANE } from './kinds.ts';

const SERVER = 'spec.kthreesConfigSpec.serverConfig';

/** k3s ignores the Cluster's `clusterNetwork`, and takes its networks from the control plane. */
export function* checkNetworks(inventory: Inventory): Iterable<Diagnostic> {
  const clusters = ownersBy(inventory, CLUSTER, CONTROL_PLANE_REF);
  for (const plane of inventory.ofKind(K3S_CONTROL_PLANE)) {
    const cluster = clusters.get(plane);
    const infrastructure = cluster && follow(inventory, cluster, INFRASTRUCTURE_REF);
    const endpoint = infrastructure && endpointOf(infrastructure);
    const pods = claimsAt(plane, `${SERVER}.clusterCidr`, 'the pod network');
    const services = claimsAt(plane, `${SERVER}.serviceCidr`, 'the service network');
    yield* pods.faults.concat(services.faults);
    const claims = [...pods.claims, ...services.claims, ...(endpoint ? [endpoint] : [])];
    for (const [first, second] of overlaps(claims)) yield conflict(first, second);
  }
}
