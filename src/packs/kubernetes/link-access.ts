import { at, type Resource } from '../../manifest/resource.ts';
import type { Inventory } from '../inventory.ts';
import type { Link } from '../link.ts';
import { accountsOf } from './accounts.ts';

/** A pod's bindings and roles are not later than it: most programs exit when they are refused. */
export function* accessBeforePods(inventory: Inventory): Iterable<Link> {
  for (const { name, users, bindings, roles } of accountsOf(inventory)) {
    const reason = {
      text: `the pods run as ServiceAccount/${name}, which gets its rights here`,
      where: at(bindings[0] as Resource, ['subjects']),
    };
    const before = [...bindings, ...roles];
    const running = users.filter((user) => inventory.trait(user, 'role') === 'workload');
    yield { before, after: running, order: 'exists', rank: 'required', reason };
  }
}
