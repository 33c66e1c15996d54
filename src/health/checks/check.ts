import { hasSoundCheck } from '../../argocd/health-kinds.ts';
import type { SourceFile } from '../../diagnostics/place.ts';

/** A Lua check that wavesmith can verify and print. */
export interface HealthCheck {
  /** `group/Kind`, or the bare kind in the core group. */
  readonly kind: string;
  readonly script: SourceFile;
  /** It comes from the app file, and not from the library. */
  readonly own: boolean;
  /** Holds its `health_test.yaml`. */
  readonly folder?: string;
}

/** Replacing a sound built-in check can only do harm, so the library stands back there. */
export function isWorthInstalling({ kind, own }: HealthCheck): boolean {
  return own || !hasSoundCheck(kind);
}
