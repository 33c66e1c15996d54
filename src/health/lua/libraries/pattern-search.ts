import type { Machine } from '../machine.ts';
import { PatternError, type PatternItem, parsePattern } from './pattern-syntax.ts';

export interface Match {
  readonly start: number;
  readonly end: number;
  /** Text, or a position for `()`. */
  readonly captures: readonly (string | number)[];
}

const STEPS_A_TRY = 1 / 8;
const MATCH_BYTES = 128;
const MOST_ITEMS = 2000;

/** The matches from `offset` on. It stops at `limit` of them; a negative limit is none. */
export function search(machine: Machine, text: string, pattern: string, offset: number, limit: number): Match[] {
  machine.meter.spend(pattern.length);
  try {
    const { anchored, items } = parsePattern(pattern);
    if (items.length > MOST_ITEMS) throw new PatternError('pattern too complex');
    const matches: Match[] = [];
    const matcher = new Matcher(machine, text, items);
    for (let start = offset; start <= text.length; ) {
      const match = matcher.matchAt(start);
      if (match) matches.push(match);
      if (anchored || matches.length === limit) break;
      start = Math.max(start + 1, match?.end ?? 0);
    }
    return matches;
  } catch (error) {
    if (error instanceof PatternError) machine.fail(error.message);
    throw error;
  }
}

/** Backtracks, and pays for each try, so that no pattern outlasts the budget. */
class Matcher {
  private readonly machine: Machine;
  private readonly text: string;
  private readonly items: readonly PatternItem[];
  private readonly spans: { start: number; end?: number; isPosition?: boolean }[] = [];

  constructor(machine: Machine, text: string, items: readonly PatternItem[]) {
    this.machine = machine;
    this.text = text;
    this.items = items;
  }

  matchAt(start: number): Match | undefined {
    this.spans.length = 0;
    const end = this.rest(0, start);
    if (end === undefined) return undefined;
    this.machine.meter.allocate(MATCH_BYTES * (1 + this.spans.length));
    const captures = this.spans.map((span) =>
      span.isPosition ? span.start + 1 : this.text.slice(span.start, span.end),
    );
    return { start, end, captures };
  }

  /** Where the match ends, if the items from `index` on match at `at`. */
  private rest(index: number, at: number): number | undefined {
    this.machine.meter.spend(STEPS_A_TRY);
    const item = this.items[index];
    if (!item) return at;
    if (item.is === 'class') return this.repeated(item, index, at);
    const end = this.advance(item, at);
    return end === undefined ? undefined : this.rest(index + 1, end);
  }

  private repeated(
    { accepts, repeat }: PatternItem & { is: 'class' },
    index: number,
    start: number,
  ): number | undefined {
    const fits = (at: number): boolean => {
      this.machine.meter.spend(STEPS_A_TRY);
      return at < this.text.length && accepts(this.text.charCodeAt(at));
    };
    if (!repeat) return fits(start) ? this.rest(index + 1, start + 1) : undefined;
    let at = start;
    if (repeat === '-') {
      for (; ; at++) {
        const end = this.rest(index + 1, at);
        if (end !== undefined || !fits(at)) return end;
      }
    }
    while ((repeat !== '?' || at === start) && fits(at)) at++;
    for (; at >= (repeat === '+' ? start + 1 : start); at--) {
      const end = this.rest(index + 1, at);
      if (end !== undefined) return end;
    }
    return undefined;
  }

  private advance(item: Exclude<PatternItem, { is: 'class' }>, at: number): number | undefined {
    if (item.is === 'end') return at === this.text.length ? at : undefined;
    if (item.is === 'balanced') return this.balanced(item.open, item.close, at);
    const span = this.spans[item.capture];
    if (item.is === 'repeatOf') {
      if (span?.end === undefined) throw new PatternError('invalid capture index');
      this.machine.meter.scan(span.end - span.start);
      return this.text.startsWith(this.text.slice(span.start, span.end), at) ? at + span.end - span.start : undefined;
    }
    if (item.is === 'close' && span) span.end = at;
    else this.spans[item.capture] = item.is === 'open' ? { start: at } : { start: at, end: at, isPosition: true };
    return at;
  }

  private balanced(open: string, close: string, start: number): number | undefined {
    if (this.text[start] !== open) return undefined;
    for (let at = start + 1, depth = 1; at < this.text.length; at++) {
      this.machine.meter.spend(STEPS_A_TRY);
      if (this.text[at] === close && --depth === 0) return at + 1;
      if (this.text[at] === open) depth++;
    }
    return undefined;
  }
}
