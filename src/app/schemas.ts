import { join } from 'node:path';
import { type Diagnostic, gathering } from '../diagnostics/diagnostic.ts';
import type { Files } from '../manifest/files.ts';
import type { Manifests } from '../manifest/read.ts';
import type { Manifest } from '../manifest/resource.ts';
import { readDefinitions } from './schema-sources.ts';
import { readStored, storedName } from './schema-store.ts';

/** Beside the app file. It is hidden, so it is never read as manifests. */
export const SCHEMA_FOLDER = '.wavesmith/schemas';

/** The CRDs of `kinds` that were imported into `appFolder`, then those that `--schemas` names. */
export function readSchemas(
  files: Files,
  appFolder: string | undefined,
  paths: readonly string[],
  kinds: ReadonlySet<string>,
): Manifests {
  const manifests: Manifest[] = [];
  const diagnostics: Diagnostic[] = [];
  const folder = appFolder === undefined ? undefined : join(appFolder, SCHEMA_FOLDER);
  if (folder !== undefined) {
    const names = new Set(gathering(diagnostics, () => (files.kindOf(folder) === 'folder' ? files.list(folder) : [])));
    for (const name of [...kinds].map(storedName)) {
      if (name === undefined || !names.has(name)) continue;
      const path = join(folder, name);
      gathering(diagnostics, () => manifests.push(readStored(path, files.read(path))));
    }
  }
  const given = paths.map((path) => readDefinitions(files, path));
  return {
    manifests: manifests.concat(given.flatMap((source) => source.manifests)),
    diagnostics: diagnostics.concat(given.flatMap((source) => source.diagnostics)),
  };
}
