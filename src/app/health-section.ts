import type { Origin } from '../manifest/resource.ts';
import type { Mapping } from '../manifest/value.ts';

/** The app file's `health`: checks for the user's own kinds. */
export interface HealthSection {
  /** Valid under `HEALTH_SCHEMA`. */
  readonly entries: readonly Mapping[];
  /** Finds a value by its path under `health`. */
  readonly origin: Origin;
}

export const HEALTH_SCHEMA: Mapping = { type: 'array', items: { type: 'object' } };
