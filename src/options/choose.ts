import { annotationItems, SYNC_OPTIONS } from '../argocd/annotations.ts';
import type { Inventory } from '../packs/inventory.ts';
import type { OptionChoices } from './choice.ts';

export function chooseOptions(inventory: Inventory): OptionChoices {
  return new Map(
    inventory.resources.map((resource) => [resource, { all: annotationItems(resource, SYNC_OPTIONS), added: [] }]),
  );
}
