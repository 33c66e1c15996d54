import { matchesGlob } from '../../manifest/glob.ts';
import { groupBy } from '../../manifest/group-by.ts';
import type { Resource } from '../../manifest/resource.ts';
import { type Inventory, perInventory } from '../inventory.ts';
import type { Mention } from './mention.ts';
import { productsOf } from './products.ts';

export interface Resolution {
  readonly targets: readonly Resource[];
  /** The objects from which a controller makes the target. */
  readonly producers: readonly Resource[];
}

const NOTHING: readonly Resource[] = [];
const byName = perInventory(({ resources }) => groupBy(resources, ({ name }) => name));

/** What a mention stands for in this app. Nothing is a normal answer: much is on the cluster already. */
export function resolve(inventory: Inventory, from: Resource, mention: Mention): Resolution {
  const { kinds, name, rule, namespace = from.namespace || '*' } = mention;
  if (name === undefined) {
    const within = (scope?: string): Resource[] => kinds.flatMap((kind) => inventory.ofKind(kind, scope));
    const near = within(rule.all === 'app' ? undefined : (mention.namespace ?? from.namespace));
    const targets = near.length === 0 && rule.all === 'nearest' ? within() : near;
    return { targets: targets.filter((target) => target !== from), producers: NOTHING };
  }
  const isVisible = (other: { namespace: string }): boolean =>
    namespace === '*' || other.namespace === namespace || other.namespace === '' || other.namespace === '*';
  const products = productsOf(inventory).get(name);
  for (const kind of kinds) {
    const producers = products
      ?.filter((product) => matchesGlob(kind, product.groupKind) && isVisible(product))
      .map(({ producer }) => producer);
    // A field that names what the object itself makes is an output.
    if (producers?.includes(from)) break;
    const candidates =
      namespace === '*' || kind.includes('*')
        ? (byName(inventory).get(name) ?? NOTHING).filter(
            (named) => matchesGlob(kind, named.groupKind) && isVisible(named),
          )
        : [inventory.find(kind, namespace, name) ?? from];
    const targets = candidates.filter((target) => target !== from);
    if (targets.length > 0 || producers?.length) return { targets, producers: producers ?? NOTHING };
  }
  return { targets: NOTHING, producers: NOTHING };
}
