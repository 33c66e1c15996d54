import type { Manifests } from '../manifest/read.ts';
import type { Manifest, Origin } from '../manifest/resource.ts';
import type { Mapping, Value } from '../manifest/value.ts';
import type { Intent } from '../packs/intent.ts';

/** Of the app file's `gates`. */
export const GATES_SCHEMA: Mapping = { type: 'boolean', default: false };

/** The objects to add to an app whose `gates` is `setting`. `origin` finds values under that key. */
export function gatesFor(
  _manifests: readonly Manifest[],
  _intent: Intent,
  _setting: Value,
  _origin: Origin,
): Manifests {
  return { manifests: [], diagnostics: [] };
}
