import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findPackageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : findPackageRoot(dirname(folder));
}

/** The same whether this code runs from `src/` or from the bundle in `dist/`. */
export const PACKAGE_ROOT = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with the package, by its path from the root. Never pass a name that a user wrote. */
export function readAsset(path: string): string {
  return readFileSync(join(PACKAGE_ROOT, path), 'utf8');
}

/** A CommonJS module that the build made. */
export function requireAsset<T>(path: string): T {
  return createRequire(join(PACKAGE_ROOT, 'package.json'))(`./${path}`);
}
