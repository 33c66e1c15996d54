import type { App } from './app/app.ts';
import type { Plan } from './checks/plan.ts';
import { type Diagnostic, hasErrors } from './diagnostics/diagnostic.ts';
import { applyPolicy } from './diagnostics/policy.ts';
import * as assets from './host/assets.ts';
import type { Resource } from './manifest/resource.ts';
import { chooseOptions } from './options/choose.ts';
import { scheduleAsWritten } from './order/schedule.ts';
import { packs } from './packs/all.ts';
import { Inventory } from './packs/inventory.ts';
import { validate } from './schema/validate.ts';

export interface Settings {
  /** Warnings are errors. */
  readonly strict?: boolean;
  /** Audit the annotations that are there, and repair nothing. */
  readonly asWritten?: boolean;
}

export interface Outcome {
  /** Absent where the app could not be read. It must not be rendered if a diagnostic is an error. */
  readonly plan?: Plan;
  readonly diagnostics: readonly Diagnostic[];
}

export async function planApp(app: App, settings: Settings = {}): Promise<Outcome> {
  const judge = (found: readonly Diagnostic[]): Diagnostic[] =>
    applyPolicy(found, app.checks, settings.strict ?? false);
  if (hasErrors(judge(app.diagnostics))) return { diagnostics: judge(app.diagnostics) };

  const inventory = new Inventory(app.manifests, app.intent, packs);
  const options = chooseOptions(inventory);
  const optionsOf = (resource: Resource): readonly string[] => options.get(resource)?.all ?? [];
  const invalid = await validate({ inventory, optionsOf, schemas: app.schemas, assets });
  const schedule = scheduleAsWritten(inventory);
  const found = packs.flatMap((pack) => pack.checks ?? []).flatMap((check) => [...check(inventory)]);
  return { plan: { inventory, options, schedule }, diagnostics: judge([...app.diagnostics, ...invalid, ...found]) };
}
