import { addTo } from '../../manifest/group-by.ts';
import type { Resource } from '../../manifest/resource.ts';
import { perInventory } from '../inventory.ts';
import { listOf } from '../kind-rule.ts';
import { fill } from './template.ts';

/** An object that is not in the app, but that a controller makes from one that is. */
export interface Product {
  readonly groupKind: string;
  readonly namespace: string;
  readonly producer: Resource;
}

/** By name. */
export const productsOf = perInventory((inventory): ReadonlyMap<string, readonly Product[]> => {
  const products = new Map<string, Product[]>();
  for (const producer of inventory.resources) {
    for (const { produces = [] } of inventory.rulesOf(producer)) {
      for (const rule of produces) {
        const [name] = listOf(rule.name).flatMap((template) => fill(template, producer.body) ?? []);
        const namespace = (rule.namespace && fill(rule.namespace, producer.body)?.text) || producer.namespace;
        if (name) addTo(products, name.text, { groupKind: rule.kind, namespace, producer });
      }
    }
  }
  return products;
});
