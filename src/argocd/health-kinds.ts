import { matchesGlob } from '../manifest/glob.ts';
import { joinGroupKind } from '../manifest/resource.ts';
import { GO_CHECKS, LUA_CHECKS } from './health-table.ts';

const OLDEST_RELEASE = '2.12';

/** The check that Argo CD ships for a kind. */
export interface BuiltInCheck {
  /** The first release that has it, where an older supported one does not. */
  readonly since?: string;
  /** How it fails a working sync or ends a wait too soon, as the end of "Argo CD's own check ...". */
  readonly flaw?: string;
}

const HEALTHY_WITHOUT_STATUS = 'is Healthy before Crossplane has written any status';

// Ignoring the generation is not listed: nearly every built-in check does, and it never fails a sync.
const FLAWS: ReadonlyMap<string, string> = new Map([
  ['addons.cluster.x-k8s.io/ClusterResourceSet', 'is Degraded after any failed attempt, though it is retried'],
  ['apiextensions.crossplane.io/CompositeResourceDefinition', HEALTHY_WITHOUT_STATUS],
  ['apiextensions.k8s.io/CustomResourceDefinition', 'is Degraded in the moment before a new CRD is established'],
  ['camel.apache.org/Integration', 'is Degraded while an Integration starts normally'],
  ['cert-manager.io/Certificate', 'is Degraded in the moment before issuing begins'],
  ['cluster.x-k8s.io/Cluster', 'is Healthy before the control plane exists, or Degraded while it is provisioned'],
  ['cluster.x-k8s.io/MachineDeployment', 'is Healthy with no machine ready'],
  ['cluster.x-k8s.io/MachineHealthCheck', 'is Degraded while machines are still joining'],
  ['cluster.x-k8s.io/MachinePool', 'is Healthy while paused, and never reports a failure'],
  ['operators.coreos.com/Subscription', 'is Degraded while any catalog starts, and hangs on a manual upgrade'],
  ['pkg.crossplane.io/Configuration', HEALTHY_WITHOUT_STATUS],
  ['pkg.crossplane.io/Function', HEALTHY_WITHOUT_STATUS],
  ['pkg.crossplane.io/Provider', 'is Degraded while a provider installs normally'],
  ['postgresql.cnpg.io/Cluster', 'is Degraded during a normal rolling update'],
]);

/** Undefined where no supported release has a check for this `group/Kind`. */
export function builtInCheck(groupKind: string): BuiltInCheck | undefined {
  const release = lists(GO_CHECKS, groupKind)
    ? OLDEST_RELEASE
    : LUA_CHECKS.find(([, kinds]) => lists(kinds, groupKind))?.[0];
  if (release === undefined) return undefined;
  return { since: release === OLDEST_RELEASE ? undefined : release, flaw: FLAWS.get(groupKind) };
}

/** Whether every supported release has a check for the kind, and none is known to be wrong. */
export function hasSoundCheck(groupKind: string): boolean {
  const check = builtInCheck(groupKind);
  return check !== undefined && check.since === undefined && check.flaw === undefined;
}

function lists(kindsByGroup: Readonly<Record<string, string>>, groupKind: string): boolean {
  return Object.entries(kindsByGroup).some(([group, kinds]) =>
    kinds.split(' ').some((kind) => matchesGlob(joinGroupKind(group, kind), groupKind)),
  );
}
