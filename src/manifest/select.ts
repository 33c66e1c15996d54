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
  const found: Selected[] = [];
  const path: (string | number)[] = [];
  const enter = (key: string | number, child: Value | undefined, index: number): void => {
    path.push(key);
    visit(child, index);
    path.pop();
  };
  const visit = (value: Value | undefined, index: number): void => {
    if (value === undefined || value === null) return;
    const step = steps[index];
    if (step === undefined) {
      found.push({ value, path: [...path] });
    } else if (typeof step === 'string') {
      enter(step, childOf(value, step), index + 1);
    } else {
      if (step === ANY_DEPTH) visit(value, index + 1);
      const next = step === ANY_DEPTH ? index : index + 1;
      if (Array.isArray(value) && step !== EACH_VALUE) {
        for (let i = 0; i < value.length; i++) enter(i, value[i], next);
      } else if (isMapping(value) && step !== EACH_ITEM) {
        for (const key of Object.keys(value)) enter(key, value[key], next);
      }
    }
  };
  visit(root, 0);
  return found;
}
