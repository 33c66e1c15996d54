import type { Resource } from '../manifest/resource.ts';
import type { Inventory } from '../packs/inventory.ts';

/** Addresses and autoscalers may never turn healthy, so no wave of ours waits for them. */
export function gatesNothing(inventory: Inventory, resource: Resource): boolean {
  const role = inventory.trait(resource, 'role');
  return role === 'address' || role === 'autoscaler';
}

export function isClaim(inventory: Inventory, resource: Resource): boolean {
  return inventory.trait(resource, 'role') === 'claim';
}
