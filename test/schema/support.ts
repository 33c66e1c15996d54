import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { annotationItems, SYNC_OPTIONS } from '../../src/argocd/annotations.ts';
import * as assets from '../../src/host/assets.ts';
import { sourceFile } from '../../src/manifest/encoding.ts';
import { toYamlStream } from '../../src/manifest/print.ts';
import { readManifests } from '../../src/manifest/read.ts';
import { packs } from '../../src/packs/all.ts';
import { NO_INTENT } from '../../src/packs/intent.ts';
import { Inventory } from '../../src/packs/inventory.ts';
import { validate } from '../../src/schema/validate.ts';
import { ROOT } from '../support/files.ts';

export const WIDGETS_FILE = join(ROOT, 'test/schema/fixtures/widgets.yaml');
export const WIDGETS = readFileSync(WIDGETS_FILE, 'utf8');

export function read(input) {
  return readManifests(sourceFile('app.yaml', typeof input === 'string' ? input : toYamlStream([input].flat())));
}

/** Runs this stage alone on some YAML or objects, with the sync options that they have written and those `added`. */
export async function validated(input, { schemas = [], kinds = [], added = [] } = {}) {
  const { manifests, diagnostics } = read(input);
  const inventory = new Inventory(manifests, { ...NO_INTENT, namespace: 'shop', kinds }, packs);
  const optionsOf = (resource) => [...annotationItems(resource, SYNC_OPTIONS), ...added];
  return [...diagnostics, ...(await validate({ inventory, optionsOf, schemas, assets }))];
}

/** As in `error unknown-field`. */
export async function verdicts(input, settings?) {
  return (await validated(input, settings)).map(({ severity, code }) => `${severity} ${code}`);
}

export function withOptions(object, options: string) {
  return { ...object, metadata: { ...object.metadata, annotations: { [SYNC_OPTIONS]: options } } };
}
