import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { App } from '../app/app.ts';
import type { HealthSetup } from '../checks/kind-health.ts';
import { readInstalledChecks } from '../health/checks/installed.ts';
import { readLibrary } from '../health/checks/library.ts';
import { PACKAGE_ROOT } from '../host/assets.ts';
import { decodeFile } from '../manifest/encoding.ts';
import type { Files } from '../manifest/files.ts';
import type { Flag } from './command.ts';
import type { Io } from './io.ts';

export const ARGOCD_CM_FLAG: Flag = {
  syntax: '--argocd-cm <file>',
  description: 'your argocd-cm or ArgoCD resource, to see which health checks are installed',
};

/** The library, the app's own checks, and those in the file that `--argocd-cm` names. It loads no Lua. */
export async function readHealthSetup(_app: App, argocdCm: string | undefined, io: Io): Promise<HealthSetup> {
  const files: Files = {
    kindOf: (path) => (statSync(path).isDirectory() ? 'folder' : 'file'),
    read: (path) => readFileSync(resolve(io.cwd, path)),
    list: (path) => readdirSync(path).sort(),
  };
  const checks = readLibrary(files, join(PACKAGE_ROOT, 'health-checks'));
  return {
    checks: new Map(checks.map((check) => [check.kind, check])),
    installed: argocdCm === undefined ? undefined : readInstalledChecks(decodeFile(argocdCm, files.read(argocdCm))),
  };
}
