import { type Cursor, fold, isWhite, NEWLINE } from './cursor.ts';

const END_IN_BLOCK = /\n|:(?=[ \t\n])|#(?<=[ \t]#)/g;
const END_IN_FLOW = /[\n,[\]{}]|:(?=[ \t\n])|#(?<=[ \t]#)/g;
const RESERVED = '@`%,[]{}|>&*!#"\'';

export function atPlain(cursor: Cursor): boolean {
  const { char } = cursor;
  return !RESERVED.includes(char) && !('-?:'.includes(char) && cursor.atIndicator(char));
}

/** The part of an unquoted scalar that is on this line. */
export function readPlainLine(cursor: Cursor, inFlow: boolean): string {
  const { text, position: start } = cursor;
  const terminator = inFlow ? END_IN_FLOW : END_IN_BLOCK;
  terminator.lastIndex = start;
  terminator.test(text);
  let end = terminator.lastIndex - 1;
  while (end > start && isWhite(text.charCodeAt(end - 1))) end--;
  cursor.position = end;
  return text.slice(start, end);
}

/** An unquoted scalar. It goes on over each line that is indented more than its parent. */
export function readPlain(cursor: Cursor, parentIndent: number, inFlow: boolean): string {
  const { text } = cursor;
  let value = readPlainLine(cursor, inFlow);
  for (;;) {
    let next = cursor.position;
    let lineStart = next;
    let breaks = '';
    for (; next < text.length && isWhite(text.charCodeAt(next)); next++) {
      if (text.charCodeAt(next) !== NEWLINE) continue;
      breaks += cursor.breakAt(next);
      lineStart = next + 1;
    }
    if (breaks === '' || next - lineStart <= parentIndent || next === text.length || text[next] === '#') return value;
    if (!inFlow && text.slice(lineStart, lineStart + parentIndent + 1).includes('\t')) return value;
    const end = cursor.position;
    cursor.position = next;
    const line = readPlainLine(cursor, inFlow);
    if (line === '') {
      cursor.position = end;
      return value;
    }
    value += fold(breaks) + line;
  }
}
