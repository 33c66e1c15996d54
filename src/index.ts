import { loadApp } from './app/load.ts';
import { type Diagnostic, hasErrors } from './diagnostics/diagnostic.ts';
import { hostOf } from './host/host.ts';
import { planApp } from './pipeline.ts';
import { printObjects, renderedObjects } from './report/render.ts';

/** JSON, with a `bigint` for each integer that a double cannot hold exactly. */
export type Value = null | boolean | number | bigint | string | Value[] | { [key: string]: Value };

export interface RenderOptions {
  /** What paths are relative to. By default the working folder. */
  readonly cwd?: string;
  /** No file outside this folder is read, as in the sidecar. */
  readonly root?: string;
  /** The destination, for objects that name no namespace. */
  readonly namespace?: string;
  /** One of the app file's environments. */
  readonly env?: string;
  /** By `component.path.to.value`, as text, which takes the type of the value that it sets. */
  readonly params?: Readonly<Record<string, string | readonly string[] | Readonly<Record<string, string>>>>;
  /** Files and folders of CRDs to validate against. */
  readonly schemas?: readonly string[];
  /** Warnings are errors. */
  readonly strict?: boolean;
}

export interface Problem {
  readonly code: string;
  readonly severity: 'error' | 'warning' | 'note';
  readonly message: string;
  readonly hints: readonly string[];
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** All or nothing: after an error there are no objects. */
export type Rendering =
  | { readonly ok: true; readonly objects: Record<string, Value>[]; readonly problems: Problem[]; toYaml(): string }
  | { readonly ok: false; readonly problems: Problem[] };

/** Renders an app folder, a kustomization, a chart, or a folder or file of manifests. Bad input is never thrown. */
export async function render(path: string, options: RenderOptions = {}): Promise<Rendering> {
  const { cwd = process.cwd(), root, namespace, env, params = {}, schemas = [], strict } = options;
  const parameters = Object.entries(params).map(([name, value]) => ({ name, value }));
  const request = { path, destination: namespace, environment: env, parameters, schemas, chartDefaults: {} };
  const app = await loadApp(request, hostOf({ cwd, env: process.env }, root));
  const { plan, diagnostics } = await planApp(app, { strict });
  const problems = diagnostics.map(problemOf);
  if (!plan || hasErrors(diagnostics)) return { ok: false, problems };
  const objects = renderedObjects(plan);
  return { ok: true, objects, problems, toYaml: () => printObjects(objects, 'yaml') };
}

function problemOf({ code, severity, message, hints, where }: Diagnostic): Problem {
  const { file, line, column } = where?.() ?? {};
  return { code, severity, message, hints, file, line, column };
}
