import { basename, dirname, join } from 'node:path';
import { diagnose, InputError } from '../../diagnostics/diagnostic.ts';
import type { Files } from '../../manifest/files.ts';
import { SCRIPT_FILE, SUITE_FILE } from '../checks/check.ts';

const ANY_SPELLING = /^health(?:\.lua|_test\.ya?ml)$/i;

/** Files that may know where a relative path or a link really leads. */
export type LocatedFiles = Files & { realPath?(path: string): string };

/** The folders under `root`, itself included, that hold a script or a suite. Either file stands for its folder. */
export function findSuites(files: LocatedFiles, root: string): string[] {
  if (files.kindOf(root) !== 'file') return search(files, root, new Set());
  if (ANY_SPELLING.test(basename(root))) return [dirname(root)];
  const hints = [
    `name a folder that holds ${SCRIPT_FILE} and ${SUITE_FILE}`,
    'or try one script on one object: wavesmith health eval object.yaml --script script.lua',
  ];
  throw new InputError(diagnose('invalid-health-test', `${root} is no folder of health checks`, { hints }));
}

/** Each folder once, however many links lead to it. */
function search(files: LocatedFiles, root: string, seen: Set<string>): string[] {
  const real = files.realPath?.(root) ?? root;
  if (seen.has(real)) return [];
  seen.add(real);
  const names = files.list(root);
  const folders = names
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .map((name) => join(root, name))
    .filter((path) => files.kindOf(path) === 'folder');
  const below = folders.flatMap((folder) => search(files, folder, seen));
  return names.some((name) => ANY_SPELLING.test(name)) ? [root].concat(below) : below;
}

/** The path of a folder's script or suite, in whatever case and with whichever ending it was saved. */
export function fileIn(files: Files, folder: string, name: typeof SCRIPT_FILE | typeof SUITE_FILE): string | undefined {
  const names = files.list(folder);
  const found = names.includes(name)
    ? name
    : names.find((other) => other.toLowerCase().replace('.yml', '.yaml') === name);
  return found && join(folder, found);
}
