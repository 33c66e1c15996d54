import { limitExceeded, limits } from '../diagnostics/limits.ts';

const EXCESS = {
  inputBytes: 'the app has too many bytes',
  files: 'the app has too many files',
  objects: 'the app has too many objects',
  patchBytes: 'the patches add too many bytes',
  targetTests: 'the entries of "resources", times the objects, are too many',
} as const;

/** The limits that hold for an app as a whole, however it is split into files and components. */
export class Budget {
  private readonly spent = new Map<keyof typeof EXCESS, number>();
  exhausted = false;

  spend(limit: keyof typeof EXCESS, amount: number): void {
    const total = (this.spent.get(limit) ?? 0) + amount;
    this.spent.set(limit, total);
    if (total <= limits[limit]) return;
    this.exhausted = true;
    throw limitExceeded(EXCESS[limit], limits[limit]);
  }
}
