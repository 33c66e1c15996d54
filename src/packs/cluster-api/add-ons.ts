import { at, label, type Resource } from '../../manifest/resource.ts';
import { listAt, type Mapping, mappingAt, stringAt, stringsAt, type Value } from '../../manifest/value.ts';
import type { Inventory } from '../inventory.ts';
import type { KindRule } from '../kind-rule.ts';
import type { Link } from '../link.ts';
import { CLUSTER } from './kinds.ts';

const RESOURCE_SET = 'addons.cluster.x-k8s.io/ClusterResourceSet';
const ADD_ONS = [RESOURCE_SET, 'addons.cluster.x-k8s.io/HelmChartProxy'];

export const addOnRules: readonly KindRule[] = [
  { kind: RESOURCE_SET, references: [{ path: 'spec.resources[]', to: ['ConfigMap', 'Secret'], required: true }] },
];

/** An add-on may be the network plugin or the cloud controller, and then the cluster is never healthy without it. */
export function* addOnsWithTheirClusters(inventory: Inventory): Iterable<Link> {
  for (const addOn of ADD_ONS.flatMap((kind) => inventory.ofKind(kind))) {
    const selector = mappingAt(addOn.body, 'spec', 'clusterSelector');
    const after = inventory.ofKind(CLUSTER, addOn.namespace).filter((cluster) => selects(selector, cluster));
    if (after.length === 0) continue;
    const text = `${label(addOn)} may install what the cluster needs to turn healthy`;
    const reason = { text, where: at(addOn, ['spec', 'clusterSelector']) };
    yield { before: [addOn], after, order: 'exists', rank: 'gate', reason };
  }
}

function selects(selector: Mapping, { body }: Resource): boolean {
  const labelled = (key: string): string | undefined => stringAt(body, 'metadata', 'labels', key);
  const holds = (expression: Value): boolean => {
    const value = labelled(stringAt(expression, 'key') ?? '');
    const operator = stringAt(expression, 'operator') ?? '';
    const matches =
      value !== undefined && (operator.includes('Exist') || stringsAt(expression, 'values').includes(value));
    return matches !== operator.includes('Not');
  };
  return (
    Object.entries(mappingAt(selector, 'matchLabels')).every(([key, value]) => labelled(key) === value) &&
    listAt(selector, 'matchExpressions').every(holds)
  );
}
