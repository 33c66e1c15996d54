import { defineScalarTag, FAILSAFE_SCHEMA, loadAll, mergeTag } from 'js-yaml';
import { type Diagnostic, diagnose } from '../diagnostics/diagnostic.ts';
import type { SourceFile } from '../diagnostics/place.ts';
import type { Origin } from './resource.ts';
import { resolvePlain } from './scalars.ts';
import type { Value } from './value.ts';

export interface Document {
  readonly value: Value;
  readonly origin: Origin;
}

const plain = defineScalarTag('!plain', { implicit: true, resolve: resolvePlain, identify: () => false });
const schema = FAILSAFE_SCHEMA.withTags(mergeTag, plain);

/** The documents of a YAML stream, or of JSON objects in a row, as Kubernetes reads them. Empty ones are left out. */
export function readDocuments(file: SourceFile): { documents: Document[]; diagnostics: Diagnostic[] } {
  const origin: Origin = { locate: () => ({ file: file.name }) };
  try {
    const values = loadAll(file.text, { schema, json: true }) as Value[];
    return { documents: values.filter((value) => value !== null).map((value) => ({ value, origin })), diagnostics: [] };
  } catch (error) {
    return { documents: [], diagnostics: [diagnose('invalid-yaml', String(error))] };
  }
}
