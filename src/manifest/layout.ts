import type { Place } from '../diagnostics/place.ts';
import type { Origin } from './resource.ts';
import type { Path } from './value.ts';

/** Replaces the text between two offsets. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** One `key: value` of a mapping, as offsets. */
export interface Entry {
  readonly key: number;
  readonly afterColon: number;
  /** Past any anchor or tag. Where no value is written, both are `afterColon`. */
  readonly value: number;
  /** The end of the value's first line, at most. */
  readonly valueEnd: number;
}

/** How a file's entries lie in its text, for edits that leave the rest alone. */
export class Layout {
  private readonly lineStarts = [0];

  constructor(readonly text: string) {
    for (const { index } of text.matchAll(/\n/g)) this.lineStarts.push(index + 1);
  }

  /** The entry at `path` if its key is written there as `name`, and does not come through an alias or a merge. */
  entry(origin: Origin, path: Path, name = path.at(-1)): Entry | undefined {
    const [key, keyEnd] = this.spanOf(origin.locate(path, 'key'));
    if (this.text.slice(key, keyEnd).replace(/["' ]/g, '') !== name) return undefined;
    const afterColon = this.text.indexOf(':', keyEnd) + 1;
    const [value, valueEnd] = this.spanOf(origin.locate(path, 'value'));
    return value > key
      ? { key, afterColon, value, valueEnd }
      : { key, afterColon, value: afterColon, valueEnd: afterColon };
  }

  /** The match of a sticky pattern that starts at `offset`. */
  match(pattern: RegExp, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset;
    return pattern.exec(this.text);
  }

  /** Where that match ends, or else `offset`. */
  skip(pattern: RegExp, offset: number): number {
    return offset + (this.match(pattern, offset)?.[0].length ?? 0);
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  lineEnd(offset: number): number {
    return this.skip(/[^\n]*/y, offset);
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  /** The end of the last line that belongs to an entry of a block mapping, comments apart. */
  blockEnd({ key }: Entry): number {
    const depth = this.column(key);
    let end = this.lineEnd(key);
    for (let start = end + 1; start < this.text.length; start = this.lineEnd(start) + 1) {
      const token = this.skip(/[ \t]*/y, start);
      if ('\n#'.includes(this.text.charAt(token))) continue;
      if (token - start <= depth) break;
      end = this.lineEnd(token);
    }
    return end;
  }

  private spanOf({ line = 1, column = 1, length = 0 }: Place): [number, number] {
    const start = (this.lineStarts[line - 1] ?? 0) + column - 1;
    return [start, start + this.text.slice(start, start + length).trimEnd().length];
  }
}
