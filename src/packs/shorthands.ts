import type { ProductRule, ReferenceRule } from './kind-rule.ts';

/** A target that must never come later, and is best healthy first. Only the second half gives way to other rules. */
export function awaited(reference: ReferenceRule): ReferenceRule[] {
  return [
    { ...reference, order: 'exists', required: true },
    { ...reference, order: 'ready' },
  ];
}

/** Products whose names are their maker's, each with one of these endings. */
export function makes(kind: string, ...suffixes: string[]): ProductRule[] {
  return suffixes.map((suffix) => ({ kind, name: `{metadata.name}${suffix}` }));
}
