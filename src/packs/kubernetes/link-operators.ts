import { addTo } from '../../manifest/group-by.ts';
import { at, label, type Resource } from '../../manifest/resource.ts';
import type { Inventory } from '../inventory.ts';
import type { Link } from '../link.ts';
import { type Account, accountsOf, type Grant } from './accounts.ts';
import { isCustom } from './built-in.ts';
import { kindsIn, pluralOf } from './kinds.ts';
import { isLongRunning } from './pods.ts';

interface Writer {
  readonly account: Account;
  readonly grant: Grant;
}

/** An operator is told by its rights: it is the workload whose account may write a custom API group. */
export function* operatorsBeforeTheirResources(inventory: Inventory): Iterable<Link> {
  const writersByGroup = new Map<string, Writer[]>();
  for (const account of accountsOf(inventory)) {
    for (const grant of account.writes)
      for (const group of grant.groups) addTo(writersByGroup, group, { account, grant });
  }
  const isServer = (workload: Resource): boolean => !isCustom(workload) && isLongRunning(inventory, workload);
  const unattended: Resource[][] = [];
  for (const objects of kindsIn(inventory)) {
    const [{ group, groupKind }] = objects;
    if (!isCustom({ group })) continue;
    const definition = inventory.definitionOf(groupKind);
    const named = writersByGroup.get(group) ?? [];
    const serving = (writers: readonly Writer[]): Writer[] =>
      writers.filter(({ account }) => account.users.some(isServer));
    const sure = serving(named).filter(({ grant }) => definition || reconciles(inventory, grant, objects[0]));
    const operators = sure.length > 0 || !definition ? sure : serving(writersByGroup.get('*') ?? []);
    if (definition && operators.length === 0) unattended.push([...objects]);

    for (const { account, grant } of onePerAccount(operators)) {
      const before = account.users.filter(isServer);
      const text = `${label(before[0] as Resource)} may write ${group}, so it is taken for the operator`;
      const reason = { text, where: at(grant.role, ['rules', grant.ruleIndex]) };
      yield { before, after: objects, order: 'ready', rank: 'gate', guess: true, reason };
      if (definition) yield { before: [definition], after: before, order: 'exists', rank: 'gate', reason };
    }
    for (const { account, grant } of onePerAccount(named)) {
      const before = account.users.filter((user) => user.groupKind === 'batch/Job');
      const reason = {
        text: `a Job that may write ${group} may be what makes it healthy`,
        where: at(grant.role, ['rules', grant.ruleIndex]),
      };
      yield { before, after: objects, order: 'exists', rank: 'preference', reason };
    }
  }
  const before = unattended.length > 0 ? inventory.withRole('workload').filter(isServer) : [];
  const reason = { text: 'its CRD is in the app, so one of these workloads may be its operator' };
  yield { before, after: unattended.flat(), order: 'exists', rank: 'preference', reason };
}

/** Many programs create the objects of other operators. For a kind that we know, only its status tells. */
function reconciles(inventory: Inventory, { resources }: Grant, sample: Resource): boolean {
  if (inventory.rulesOf(sample).length === 0) return true;
  return resources.includes(`${pluralOf(inventory, sample)}/status`) || resources.includes('*/status');
}

function onePerAccount(writers: readonly Writer[]): Iterable<Writer> {
  return new Map(writers.toReversed().map((writer) => [writer.account, writer])).values();
}
