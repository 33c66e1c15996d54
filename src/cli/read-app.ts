import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { App } from '../app/app.ts';
import type { Plan } from '../checks/plan.ts';
import { hasErrors, InputError } from '../diagnostics/diagnostic.ts';
import { decodeFile } from '../manifest/encoding.ts';
import { readManifests } from '../manifest/read.ts';
import { NO_INTENT } from '../packs/intent.ts';
import { planApp, type Settings } from '../pipeline.ts';
import type { Flag } from './command.ts';
import type { Io } from './io.ts';
import { warn } from './warn.ts';

export interface AppFlags {
  readonly namespace?: string;
  readonly param?: readonly string[];
  readonly env?: string;
  readonly schemas?: readonly string[];
}

export const PATH_ARGUMENT = {
  syntax: '[path]',
  description:
    'a folder with a wavesmith.yaml, a kustomization, a chart, a folder or file of manifests, or - for stdin (default: .)',
};

export const APP_FLAGS: readonly Flag[] = [
  { syntax: '--namespace <name>', description: 'the destination, for objects that name no namespace' },
  { syntax: '--param <component.path=value>', description: 'set one value of a component', repeatable: true },
  { syntax: '--env <name>', description: 'apply one of the environments in the app file' },
  { syntax: '--schemas <file-or-dir>', description: 'validate against these CRDs too', repeatable: true },
];

export const STRICT_FLAG: Flag = { syntax: '--strict', description: 'treat warnings as errors' };

export async function readApp(path: string | undefined, flags: AppFlags, io: Io): Promise<App> {
  const bytes = path === '-' ? io.stdin() : readFileSync(resolve(io.cwd, path ?? '.'));
  const read = readManifests(decodeFile(path === '-' ? 'stdin' : (path ?? '.'), bytes));
  return { ...read, intent: { ...NO_INTENT, namespace: flags.namespace }, schemas: [], checks: {} };
}

/** The plan of an app that has no errors. Warnings go to stderr, and errors are thrown. */
export async function planOrFail(app: App, settings: Settings, io: Io): Promise<Plan> {
  const { plan, diagnostics } = await planApp(app, settings);
  if (!plan || hasErrors(diagnostics)) throw new InputError(diagnostics);
  warn(diagnostics, io);
  return plan;
}
