import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Inventory } from './inventory.ts';
import type { KindRule } from './kind-rule.ts';
import type { Link } from './link.ts';

export type LinkSource = (inventory: Inventory) => Iterable<Link>;
export type PackCheck = (inventory: Inventory) => Iterable<Diagnostic>;

/** What we know of one ecosystem. */
export interface Pack {
  readonly name: string;
  readonly kinds: readonly KindRule[];
  /** Edges that rules cannot state, because they depend on a third object. */
  readonly links?: readonly LinkSource[];
  readonly checks?: readonly PackCheck[];
}
