import { parseNumber } from '../numbers.ts';

export interface Token {
  /** `<name>`, `<number>`, `<string>`, `<end>`, or else the keyword or symbol itself. */
  readonly type: string;
  readonly text: string;
  readonly line: number;
}

export class LuaSyntaxError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

const KEYWORD =
  /^(?:and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)$/;
const SPACE = /[ \t\n]+|--(?!\[[[=]).*/y;
const NAME = /[A-Za-z_]\w*/y;
// Any character may follow the exponent's sign. What then fails to parse is NaN, and no error.
const NUMBER = /0[xX][\da-fA-F]*|(?:\d+|\.\d+)(?:\.\d*)?(?:[eE][-+]?.\d*)?/sy;
const LONG_BRACKET = /(?:--)?\[(?:=+\[?|\[)/y;
const SYMBOL = /\.{1,3}|[=~<>]=|::|[-+*/%^#=<>(){}[\];:,]/y;
const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

export function tokenize(bytes: string): Token[] {
  const source = bytes.replace(/\r\n?|\n\r/g, '\n');
  const tokens: Token[] = [];
  let line = 1;
  for (let offset = 0; offset < source.length; ) {
    const { type, text, length } = scan(source, offset, line);
    if (type) tokens.push({ type, text, line });
    for (const end = offset + length; offset < end; offset++) if (source[offset] === '\n') line++;
  }
  tokens.push({ type: '<end>', text: '', line: source.endsWith('\n') ? line - 1 : line });
  return tokens;
}

/** A token, or with no type, space or a comment. */
interface Scanned {
  readonly type?: string;
  readonly text: string;
  readonly length: number;
}

function scan(source: string, offset: number, line: number): Scanned {
  let text = '';
  const sees = (pattern: RegExp): boolean => {
    pattern.lastIndex = offset;
    text = pattern.exec(source)?.[0] ?? '';
    return text !== '';
  };
  if (sees(SPACE)) return { text, length: text.length };
  if (sees(NAME)) return { type: KEYWORD.test(text) ? text : '<name>', text, length: text.length };
  if (sees(NUMBER)) {
    if (/^0x$/i.test(text)) throw new LuaSyntaxError('illegal hexadecimal number', line);
    return { type: '<number>', text, length: text.length };
  }
  if (sees(LONG_BRACKET)) return scanLong(source, offset, text, line);
  if (sees(SYMBOL)) return { type: text, text, length: text.length };
  if (sees(/["']/y)) return scanQuoted(source, offset, line);
  if (sees(/[&|~]/y)) throw new LuaSyntaxError(`invalid token '${text}': Lua 5.1 has no bit operators`, line);
  if (sees(/!=/y)) throw new LuaSyntaxError("invalid token '!': write != as ~=", line);
  sees(/[\xc0-\xff][\x80-\xbf]*|./sy);
  throw new LuaSyntaxError(`invalid token '${text}'`, line);
}

function scanLong(source: string, offset: number, opening: string, line: number): Scanned {
  const isComment = opening.startsWith('--');
  const closing = opening.slice(isComment ? 2 : 0).replaceAll('[', ']');
  const end = opening.endsWith('[') ? source.indexOf(closing, offset + opening.length) : -1;
  if (end < 0) throw new LuaSyntaxError(`unterminated multiline ${isComment ? 'comment' : 'string'}`, line);
  const text = source.slice(offset + opening.length, end).replace(/^\n/, '');
  return { type: isComment ? undefined : '<string>', text, length: end + closing.length - offset };
}

function scanQuoted(source: string, offset: number, line: number): Scanned {
  let end = offset + 1;
  for (; source[end] !== source[offset]; end += source[end] === '\\' ? 2 : 1) {
    if (end >= source.length || source[end] === '\n') throw new LuaSyntaxError('unterminated string', line);
  }
  // An escape that Lua 5.1 lacks, such as \x41, only loses its backslash.
  const text = source
    .slice(offset + 1, end)
    .replace(/\\(\d{1,3}|.)/gs, (_, code: string) =>
      /\d/.test(code) ? String.fromCharCode(Number(code) & 0xff) : (ESCAPES[code] ?? code),
    );
  return { type: '<string>', text, length: end + 1 - offset };
}

/** One leading zero is dropped, so 010 is ten, while 0010 is octal. */
export function numberOf({ text }: Token): number {
  return parseNumber(text.replace(/^0(?=\d)/, '')) ?? Number.NaN;
}
