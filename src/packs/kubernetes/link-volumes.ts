import { groupBy } from '../../manifest/group-by.ts';
import { at, label, type Resource } from '../../manifest/resource.ts';
import { listAt, stringAt } from '../../manifest/value.ts';
import type { Inventory } from '../inventory.ts';
import type { Link } from '../link.ts';
import { CLAIM, STORAGE_CLASS } from './built-in.ts';

const classOf = ({ body }: Resource): string | undefined => stringAt(body, 'spec', 'storageClassName');

/** Whether a claim is known to bind with no pod. Unless it is, a wave that holds it waits for its consumer. */
export function bindsAtOnce(inventory: Inventory, claim: Resource): boolean {
  const name = classOf(claim);
  if (name === '' || stringAt(claim.body, 'spec', 'volumeName')) return true;
  const storageClass = name === undefined ? undefined : inventory.find(STORAGE_CLASS, '', name);
  return storageClass !== undefined && storageClass.body.volumeBindingMode !== 'WaitForFirstConsumer';
}

export function* volumesBeforeClaims(inventory: Inventory): Iterable<Link> {
  const volumes = groupBy(inventory.ofKind('PersistentVolume'), (volume) => classOf(volume) ?? '');
  for (const [name, after] of groupBy(inventory.ofKind(CLAIM), (claim) => classOf(claim) ?? '')) {
    const before = volumes.get(name);
    const reason = { text: 'the claim may bind to a volume of its class' };
    if (before) yield { before, after, order: 'exists', rank: 'gate', reason };
  }
}

/** A StatefulSet adopts a claim named after its template, itself and an ordinal. */
export function* claimsBeforeStatefulSets(inventory: Inventory): Iterable<Link> {
  const claims = groupBy(inventory.ofKind(CLAIM), ({ namespace, name }) => `${namespace}/${name.replace(/\d+$/, '#')}`);
  for (const set of inventory.ofKind('apps/StatefulSet')) {
    for (const [index, template] of listAt(set.body, 'spec', 'volumeClaimTemplates').entries()) {
      const before = claims.get(`${set.namespace}/${stringAt(template, 'metadata', 'name')}-${set.name}-#`);
      const reason = {
        text: `${label(set)} adopts the claim by its name`,
        where: at(set, ['spec', 'volumeClaimTemplates', index]),
      };
      if (before) yield { before, after: [set], order: 'exists', rank: 'required', reason };
    }
  }
}
