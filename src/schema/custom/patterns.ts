import type { Budget } from './budget.ts';

interface Pattern {
  test(text: string): boolean;
  /** ajv tells patterns apart by this. */
  toString(): string;
}

/** Undefined for a pattern that Go would refuse. */
export type PatternCompiler = (source: string) => Pattern | undefined;

/** A match that may take more steps than this counts toward the budget. */
const FREE_STEPS = 100_000;
const MOST_REPEATS = 1000;
const TOKEN =
  /\\Q[\s\S]*?(?:\\E|$)|\\[\s\S]|\[\^?\]?(?:\\[\s\S]|\[:\^?[a-z]+:\]|[^\]])*\]?|\{(\d+)(?:,(\d*))?\}|[\s\S]/g;

/** Go's regular expressions: its syntax, and its time, which is linear in the text. */
export async function patternCompiler(budget: Budget): Promise<PatternCompiler> {
  const { RE2JS } = await import('re2js');
  const compile: PatternCompiler = (source) => {
    budget.spend('patterns', source.length);
    const size = expandedSize(source);
    budget.spend('patterns', size);
    try {
      const expression = RE2JS.compile(source);
      const test = (text: string): boolean => {
        if (size * text.length > FREE_STEPS) budget.spend('matching', size * text.length);
        return expression.test(text);
      };
      return { test, toString: () => source };
    } catch {
      return undefined;
    }
  };
  const compiled = new Map<string, Pattern | undefined>();
  return (source) => {
    if (!compiled.has(source)) compiled.set(source, compile(source));
    return compiled.get(source);
  };
}

/** About how many instructions a pattern compiles to. Compiling it to find out could take all the memory. */
function expandedSize(source: string): number {
  const outer: number[] = [];
  let size = 0;
  let last = 0;
  for (const [token, least, most] of source.matchAll(TOKEN)) {
    if (token === '(') {
      outer.push(size);
      size = 0;
    } else if (least !== undefined) {
      size += last * Math.min(Number(most || least), MOST_REPEATS);
    } else if (token === ')') {
      last = size;
      size += outer.pop() ?? 0;
    } else {
      last = token.startsWith('\\Q') ? token.length : 1;
      size += last;
    }
  }
  return outer.reduce((sum, part) => sum + part, size);
}
