import { join } from 'node:path';
import { decodeFile } from '../../manifest/encoding.ts';
import type { Files } from '../../manifest/files.ts';
import { joinGroupKind } from '../../manifest/resource.ts';
import { type HealthCheck, SCRIPT_FILE } from './check.ts';

/** The checks under `root`, which has Argo CD's layout: `<group>/<Kind>/health.lua`. */
export function readLibrary(files: Files, root: string): HealthCheck[] {
  const foldersIn = (path: string): string[] =>
    files.list(path).filter((name) => files.kindOf(join(path, name)) === 'folder');
  return foldersIn(root).flatMap((group) =>
    foldersIn(join(root, group)).map((kind) => {
      const folder = join(root, group, kind);
      const path = join(folder, SCRIPT_FILE);
      return { kind: joinGroupKind(group, kind), script: decodeFile(path, files.read(path)), folder };
    }),
  );
}
