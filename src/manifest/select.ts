import { childOf, isMapping, type Path, type Value } from './value.ts';

export interface Selected {
  readonly value: Value;
  readonly path: Path;
}

export const EACH_ITEM = Symbol('[]');
export const EACH_VALUE = Symbol('*');
export const ANY_DEPTH = Symbol('**');
export type Step = string | typeof EACH_ITEM | typeof EACH_VALUE | typeof ANY_DEPTH;

const stepsByPattern = new Map<string, Step[]>();

export function stepsOf(pattern: string): readonly Step[] {
  let steps = stepsByPattern.get(pattern);
  if (!steps) {
    steps = [...pattern.matchAll(/\["([^"]*)"\]|\[\]|[^.[]+/g)].map(([token, quoted]): Step => {
      if (quoted !== undefined) return quoted;
      return token === '[]' ? EACH_ITEM : token === '*' ? EACH_VALUE : token === '**' ? ANY_DEPTH : token;
    });
    stepsByPattern.set(pattern, steps);
  }
  return steps;
}

/**
 * Every value that a path pattern reaches, nulls apart. Keys are joined by dots; `[]` is each item of a list, `*` each
 * value of a mapping, `**` any depth, and `["a.b/c"]` a key that holds dots.
 */
export function select(root: Value | undefined, pattern: string): Selected[] {
  const steps = stepsOf(pattern);
  // Most patterns start with some keys, and most reach nothing.
  let value = root;
  let index = 0;
  while (value !== undefined && typeof steps[index] === 'string') value = childOf(value, steps[index++] as string);
  const found: Selected[] = [];
  if (value !== undefined) visit(value, steps, index, steps.slice(0, index) as string[], found);
  return found;
}

function visit(
  value: Value | undefined,
  steps: readonly Step[],
  index: number,
  path: Path[number][],
  found: Selected[],
): void {
  if (value === undefined || value === null) return;
  const step = steps[index];
  if (step === undefined) {
    found.push({ value, path: path.slice() });
    return;
  }
  if (step === ANY_DEPTH) visit(value, steps, index + 1, path, found);
  for (const key of keysAt(value, step)) {
    path.push(key);
    visit(childOf(value, key), steps, step === ANY_DEPTH ? index : index + 1, path, found);
    path.pop();
  }
}

function keysAt(value: Value, step: Step): Path {
  if (typeof step === 'string') return [step];
  if (Array.isArray(value)) return step === EACH_VALUE ? [] : value.map((_, index) => index);
  return isMapping(value) && step !== EACH_ITEM ? Object.keys(value) : [];
}
