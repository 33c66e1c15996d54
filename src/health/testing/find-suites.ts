import { join } from 'node:path';
import type { Files } from '../../manifest/files.ts';
import type { SCRIPT_FILE, SUITE_FILE } from '../checks/check.ts';

// Also ends a loop of links.
const DEEPEST = 12;
const ANY_SPELLING = /^health(?:\.lua|_test\.ya?ml)$/i;

/** The folders under `root`, itself included, that hold a script or a suite. */
export function findSuites(files: Files, root: string, depth = 0): string[] {
  const names = files.list(root);
  const folders = names
    .filter((name) => !name.startsWith('.') && name !== 'node_modules' && depth < DEEPEST)
    .map((name) => join(root, name))
    .filter((path) => files.kindOf(path) === 'folder');
  const below = folders.flatMap((folder) => findSuites(files, folder, depth + 1));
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
