import { type Cursor, fold, isWhite, NEWLINE, SPACE } from './cursor.ts';

const HEADER = /([|>])(?:([1-9])([-+]?)|([-+])([1-9]?))?[ \t]*(?:#[^\n]*)?\n/y;

/** The text under `|` or `>`. It leaves the cursor at the start of the next line. */
export function readBlockScalar(cursor: Cursor, parentIndent: number): string {
  const { text } = cursor;
  HEADER.lastIndex = cursor.position;
  const header = HEADER.exec(text);
  if (!header) cursor.fail(`text follows ${cursor.char} on its line`, 'start it on the next line, or quote the value');
  const folds = header[1] === '>';
  const chomping = header[3] || header[4];
  const written = Number(header[2] || header[5] || 0);
  let lineStart = HEADER.lastIndex;
  const indent = written
    ? Math.max(parentIndent, 0) + written
    : Math.max(firstIndent(text, lineStart), parentIndent + 1, 1);

  let value = '';
  let lastBreak = '';
  let emptyLines = '';
  let lastWasIndented = false;
  while (lineStart < text.length) {
    let start = lineStart;
    while (start - lineStart < indent && text.charCodeAt(start) === SPACE) start++;
    if (text.charCodeAt(start) === NEWLINE) {
      emptyLines += cursor.breakAt(start);
      lineStart = start + 1;
      continue;
    }
    if (start - lineStart < indent) break;
    const isIndented = isWhite(text.charCodeAt(start));
    const joins = folds && lastBreak && !lastWasIndented && !isIndented;
    const end = text.indexOf('\n', start);
    value += (joins ? fold(lastBreak + emptyLines) : lastBreak + emptyLines) + text.slice(start, end);
    lastBreak = cursor.breakAt(end);
    emptyLines = '';
    lastWasIndented = isIndented;
    lineStart = end + 1;
  }
  cursor.position = cursor.lineStart = lineStart;
  return chomping === '-' ? value : value + lastBreak + (chomping === '+' ? emptyLines : '');
}

/** The deepest indentation up to the first line that is not empty. */
function firstIndent(text: string, start: number): number {
  let deepest = 0;
  for (let position = start, column = 0; position < text.length; position++) {
    const code = text.charCodeAt(position);
    if (code === SPACE) deepest = Math.max(deepest, ++column);
    else if (code === NEWLINE) column = 0;
    else break;
  }
  return deepest;
}
