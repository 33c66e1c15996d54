import { join } from 'node:path';
import { type Diagnostic, gathering } from '../diagnostics/diagnostic.ts';
import type { Manifests } from '../manifest/read.ts';
import { packs } from '../packs/all.ts';
import { RuleBook } from '../packs/rule-book.ts';
import type { AppFiles } from './request.ts';
import { readDefinitions } from './schema-sources.ts';
import { readStored, storedName } from './schema-store.ts';

/** Beside the app file. It is hidden, so it is never read as manifests. */
export const SCHEMA_FOLDER = '.wavesmith/schemas';

/** The CRDs of `kinds` that were imported into `appFolder`, then those that `--schemas` names. */
export function readSchemas(
  files: AppFiles,
  appFolder: string | undefined,
  paths: readonly string[],
  kinds: ReadonlySet<string>,
): Manifests {
  const stored = appFolder === undefined ? [] : [readStore(files, join(appFolder, SCHEMA_FOLDER), kinds)];
  const sources = [...stored, ...paths.map((path) => readDefinitions(files, path))];
  return {
    manifests: sources.flatMap(({ manifests }) => manifests),
    diagnostics: sources.flatMap(({ diagnostics }) => diagnostics),
  };
}

function readStore(files: AppFiles, folder: string, kinds: ReadonlySet<string>): Manifests {
  const diagnostics: Diagnostic[] = [];
  const names = gathering(diagnostics, () => (files.kindOf(folder) === 'folder' ? files.list(folder) : [])) ?? [];
  if (names.length === 0) return { manifests: [], diagnostics };
  const wanted = new Set([...kinds].map(storedName));
  const book = new RuleBook(packs.flatMap((pack) => pack.kinds));
  // An object that embeds others can hold any kind.
  const wantsAll = [...kinds].some((kind) => book.forKind(kind).some((rule) => rule.embeds));
  const manifests = names
    .filter((name) => wanted.has(name) || (wantsAll && /^[^.].*\.json$/.test(name)))
    .map((name) => join(folder, name))
    .flatMap((path) => gathering(diagnostics, () => readStored(path, files.read(path))) ?? []);
  return { manifests, diagnostics };
}
