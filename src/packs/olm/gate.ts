import { matchesGlob } from '../../manifest/glob.ts';
import { annotationOf, at, label, type Resource } from '../../manifest/resource.ts';
import type { Inventory } from '../inventory.ts';
import { listOf } from '../kind-rule.ts';
import type { Link } from '../link.ts';
import { SUBSCRIPTION } from './kinds.ts';

/** On a Job that waits for an operator: the name of the Subscription beside it. */
export const GATE_FOR = 'wavesmith/gate-for';

/** The kinds in the app that a Subscription is known to bring. */
export function kindsBroughtBy(inventory: Inventory, subscription: Resource): string[] {
  const patterns = provisionsOf(inventory, subscription).flatMap(({ kinds, guess }) => (guess ? [] : listOf(kinds)));
  return [...inventory.kinds].filter(
    (kind) => !inventory.definitionOf(kind) && patterns.some((pattern) => matchesGlob(pattern, kind)),
  );
}

function provisionsOf(inventory: Inventory, resource: Resource) {
  return inventory.rulesOf(resource).flatMap((rule) => rule.provides ?? []);
}

/** A gate stands between its Subscription and whatever would have followed that. */
export function* gateLinks(inventory: Inventory): Iterable<Link> {
  for (const job of inventory.ofKind('batch/Job')) {
    const name = annotationOf(job, GATE_FOR);
    const subscription = name && inventory.find(SUBSCRIPTION, job.namespace, name);
    if (!subscription) continue;
    const reason = { text: `${label(job)} waits until the operator of ${label(subscription)} runs`, where: at(job) };
    const users = kindsBroughtBy(inventory, subscription).flatMap((kind) => inventory.ofKind(kind));
    yield { before: [subscription], after: [job], order: 'ready', rank: 'required', reason };
    yield { before: [job], after: users, order: 'ready', rank: 'required', reason };
  }
}
