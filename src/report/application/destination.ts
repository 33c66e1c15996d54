import { groupBy } from '../../manifest/group-by.ts';
import { Inventory } from '../../packs/inventory.ts';

/**
 * The app's objects, given a destination. Where the user names none, it is the app's only Namespace, or else where
 * most objects are. Those that name no namespace count for `fallback`.
 */
export function withDestination(inventory: Inventory, fallback: string): Inventory {
  const { resources, intent, packs } = inventory;
  if (intent.namespace) return inventory;
  const sentTo = (namespace: string): Inventory => new Inventory(resources, { ...intent, namespace }, packs);
  const [only, second] = inventory.ofKind('Namespace');
  if (only && !second) return sentTo(only.name);
  const namespaces = sentTo(fallback).resources.flatMap(({ namespace }) => namespace || []);
  const [commonest] = [...groupBy(namespaces.sort(), String).values()].sort((a, b) => b.length - a.length);
  return sentTo(commonest?.[0] ?? fallback);
}

export function destinationOf({ intent }: Inventory): string {
  return intent.namespace as string;
}

/** Some object goes there, and the app does not hold the Namespace. */
export function lacksDestination(inventory: Inventory): boolean {
  const destination = destinationOf(inventory);
  return (
    inventory.resources.some(({ namespace }) => namespace === destination) &&
    !inventory.find('Namespace', '', destination)
  );
}
