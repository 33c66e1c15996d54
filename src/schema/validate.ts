import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Manifest } from '../manifest/resource.ts';
import type { Inventory } from '../packs/inventory.ts';

/** The files that ship with the package, by their path from its root. */
export interface Assets {
  readAsset(path: string): string;
  requireAsset<T>(path: string): T;
}

export interface ValidationInput {
  readonly inventory: Inventory;
  /** The sync options that Argo CD will read, ours included. */
  optionsOf(resource: Inventory['resources'][number]): readonly string[];
  /** CRDs that are not part of the app. */
  readonly schemas: readonly Manifest[];
  readonly assets: Assets;
}

export async function validate(_input: ValidationInput): Promise<Diagnostic[]> {
  return [];
}
