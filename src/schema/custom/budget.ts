import { limitExceeded } from '../../diagnostics/limits.ts';
import type { Where } from '../../diagnostics/place.ts';

/** For one run, all kinds together. A schema comes from the repository, so it may be built to waste time or memory. */
const LIMITS = {
  rules: { limit: 20_000, what: 'too many schema rules apply to the objects' },
  defaults: { limit: 2_000_000, what: 'schemas fill in too many default values' },
  checks: { limit: 100_000_000, what: 'schemas ask for too many checks' },
  patterns: { limit: 200_000, what: 'the patterns in schemas are too large, with their repeats written out' },
  matching: { limit: 100_000_000, what: 'patterns take too many steps to match' },
} as const;

export class Budget {
  /** The schema being worked on, for the refusal. */
  where: Where | undefined;
  private readonly spent = { rules: 0, defaults: 0, checks: 0, patterns: 0, matching: 0 };

  spend(cost: keyof typeof LIMITS, amount: number): void {
    this.spent[cost] += amount;
    const { limit, what } = LIMITS[cost];
    if (this.spent[cost] > limit) throw limitExceeded(what, limit, this.where);
  }
}
