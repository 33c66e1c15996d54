import type { Files } from '../manifest/files.ts';
import type { Manifests } from '../manifest/read.ts';

/** Beside the app file. It is hidden, so it is never read as manifests. */
export const SCHEMA_FOLDER = '.wavesmith/schemas';

/** The CRDs of `kinds` that were imported into `appFolder`, then those that `--schemas` names. */
export function readSchemas(
  _files: Files,
  _appFolder: string | undefined,
  _paths: readonly string[],
  _kinds: ReadonlySet<string>,
): Manifests {
  return { manifests: [], diagnostics: [] };
}
