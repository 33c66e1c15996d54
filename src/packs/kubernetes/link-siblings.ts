import { writtenWave } from '../../argocd/annotations.ts';
import { phaseOf } from '../../argocd/phases.ts';
import { groupBy } from '../../manifest/group-by.ts';
import { at, type Resource } from '../../manifest/resource.ts';
import type { Inventory } from '../inventory.ts';
import type { Link } from '../link.ts';
import { type Reference, referencesOf } from '../references/references.ts';
import { accountsOf, mayWrite } from './accounts.ts';
import { isCustom } from './built-in.ts';
import { PULL_SECRET } from './pod-references.ts';

/** A Secret with no visible source is often made at run time by a sibling, so its consumer must not get ahead of them. */
export function* siblingsBeforeSourcelessSecrets(inventory: Inventory): Iterable<Link> {
  const sourceless = referencesOf(inventory).filter(
    ({ mention, targets, producers }) =>
      mention.kinds[0] === 'Secret' &&
      targets.length + producers.length === 0 &&
      !mention.optional &&
      mention.rule !== PULL_SECRET &&
      mention.rule.name === undefined,
  );
  if (sourceless.length === 0) return;
  const accounts = accountsOf(inventory);
  const withRights = new Set(accounts.flatMap(({ users }) => users));
  const makers = new Set(
    accounts.flatMap((account) => (account.isAdmin || mayWrite(account, '', 'secrets') ? account.users : [])),
  );
  const isWorkload = (resource: Resource): boolean => inventory.trait(resource, 'role') === 'workload';
  const waveOf = (resource: Resource): string => `${phaseOf(resource)} ${writtenWave(resource) ?? 0}`;
  const waves = groupBy(inventory.resources, waveOf);

  for (const [wave, references] of groupBy(sourceless, ({ from }) => waveOf(from))) {
    const siblings = waves.get(wave) ?? [];
    const workloads = siblings.filter((sibling) => isWorkload(sibling) && !isCustom(sibling));
    const consumers = [...new Set(references.map(({ from }) => from))];
    const [{ from, mention }] = references as [Reference];
    const reason = {
      text: 'it needs a Secret that has no source in the app, which a sibling may make at run time',
      where: consumers.length === 1 ? at(from, mention.path) : undefined,
    };
    const pods = consumers.filter((consumer) => isWorkload(consumer) && !isCustom(consumer));
    const link = { order: 'exists', rank: 'gate', guess: true, reason } as const;
    yield { ...link, before: workloads, after: pods };
    yield { ...link, before: workloads.filter((workload) => makers.has(workload)), after: consumers.filter(isCustom) };
    // A pod with no rights is no part of an operator, so its Secret may well come from a custom resource.
    const managed = siblings.filter((sibling) => isCustom(sibling) && !inventory.trait(sibling, 'passive'));
    yield { ...link, rank: 'preference', before: managed, after: pods.filter((pod) => !withRights.has(pod)) };
  }
}
