import { matchesGlob } from './glob.ts';
import type { Resource } from './resource.ts';
import { stringAt } from './value.ts';

/** Picks objects, in the app file. Every field given must match, and each but `labels` may hold `*`. */
export interface Target {
  readonly group?: string;
  readonly kind?: string;
  readonly name?: string;
  readonly namespace?: string;
  readonly component?: string;
  readonly labels?: Readonly<Record<string, string>>;
}

const FIELDS = ['kind', 'name', 'group', 'namespace', 'component'] as const;

export function matchesTarget(target: Target, resource: Resource): boolean {
  return (
    FIELDS.every((field) => target[field] === undefined || matchesGlob(target[field], resource[field] ?? '')) &&
    Object.entries(target.labels ?? {}).every(
      ([key, value]) => stringAt(resource.body, 'metadata', 'labels', key) === value,
    )
  );
}
