import type { App } from '../app/app.ts';
import { healthDiagnostics } from '../checks/health.ts';
import type { HealthSetup } from '../checks/kind-health.ts';
import { applyPolicy } from '../diagnostics/policy.ts';
import { wasMarked } from '../manifest/unmarked.ts';
import { type Outcome, planApp, type Settings } from '../pipeline.ts';
import { annotationChanges, plannedAs, withAnnotations } from '../report/render.ts';
import type { Io } from './io.ts';
import { type AppFlags, readApp } from './read-app.ts';
import { readHealthSetup } from './read-health.ts';

export interface ExamineFlags extends AppFlags, Settings {
  readonly argocdCm?: string;
}

/** An app's plan with all of its findings, including those on health checks that only `check` and `plan` report. */
export async function examine(
  path: string | undefined,
  flags: ExamineFlags,
  io: Io,
): Promise<Outcome & { readonly setup: HealthSetup }> {
  const app = await readApp(path, flags, io);
  const setup = await readHealthSetup(app, flags.argocdCm, io);
  const { plan, diagnostics } = await planApp(flags.asWritten ? await withMarksRecomputed(app) : app, flags);
  const onHealth = applyPolicy(plan ? healthDiagnostics(plan, setup) : [], app.checks, flags.strict ?? false);
  return { plan, setup, diagnostics: diagnostics.concat(onHealth) };
}

/** An audit repairs nothing, so the objects that `annotate` has marked get their values back before it starts. */
async function withMarksRecomputed(app: App): Promise<App> {
  const plan = app.manifests.some(wasMarked) && (await planApp(app)).plan;
  if (!plan) return app;
  const manifests = [...plannedAs(plan, app.manifests)].map(([manifest, resource]) =>
    wasMarked(manifest)
      ? { ...manifest, body: withAnnotations(manifest.body, annotationChanges(plan, resource)) }
      : manifest,
  );
  return { ...app, manifests };
}
