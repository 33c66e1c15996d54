import type { Code } from '../diagnostics/catalogue.ts';
import { formatPath, type Path } from '../manifest/value.ts';

/** One thing wrong with an object, before its sync options have decided how much it matters. */
export interface Fault {
  readonly code: Code;
  readonly path: Path;
  /** Follows the object's name in the message. It never quotes a value, which could be a secret. */
  readonly text: string;
  /** The value is at fault, and not its key. */
  readonly atValue?: boolean;
  readonly hints?: readonly string[];
  /** What was written, and what it could be a slip for. */
  readonly choice?: { readonly written: string; readonly among: readonly string[] };
  /** The cluster may well accept it, so it is never more than a warning. */
  readonly doubtful?: boolean;
}

export function unknownField(parent: Path, key: string, among: readonly string[]): Fault {
  const text = ` has no field ${JSON.stringify(key)}${parent.length > 0 ? ` in ${formatPath(parent)}` : ''}`;
  return { code: 'unknown-field', path: [...parent, key], text, choice: { written: key, among } };
}

export function missingField(path: Path): Fault {
  return { code: 'missing-field', path, text: ` needs ${formatPath(path)}` };
}

/** `problem` follows the path, as in `must be a string`. */
export function faultAt(code: Code, path: Path, problem: string, more: Partial<Fault> = {}): Fault {
  return {
    code,
    path,
    text: path.length > 0 ? `: ${formatPath(path)} ${problem}` : ` ${problem}`,
    atValue: true,
    ...more,
  };
}

const byLowerCase = new WeakMap<readonly string[], ReadonlyMap<string, string>>();

/** The known word that `written` differs from only by case. */
export function rightCaseOf(written: string, among: readonly string[]): string | undefined {
  let known = byLowerCase.get(among);
  if (!known) {
    known = new Map(among.map((word) => [word.toLowerCase(), word]));
    byLowerCase.set(among, known);
  }
  return known.get(written.toLowerCase());
}
