/** Whether a byte belongs to a class. */
type ByteTest = (byte: number) => boolean;

export type PatternItem =
  | { readonly is: 'class'; readonly accepts: ByteTest; repeat?: string }
  | { readonly is: 'open' | 'close' | 'position' | 'repeatOf'; readonly capture: number }
  | { readonly is: 'balanced'; readonly open: string; readonly close: string }
  | { readonly is: 'end' };

export interface Pattern {
  readonly anchored: boolean;
  readonly items: readonly PatternItem[];
}

export class PatternError extends Error {}

// There is no %g, and no frontier: %f is the letter f.
const CLASSES: Readonly<Record<string, RegExp>> = {
  a: /[A-Za-z]/,
  c: /[^ -~\x80-\xff]/,
  d: /\d/,
  l: /[a-z]/,
  p: /[!-/:-@[-`{-~]/,
  s: /[ \t-\r]/,
  u: /[A-Z]/,
  w: /[A-Za-z\d]/,
  x: /[\dA-Fa-f]/,
  z: /\0/,
};

export function parsePattern(text: string): Pattern {
  const anchored = text.startsWith('^');
  const items: PatternItem[] = [];
  const open: number[] = [];
  let captures = 0;
  for (let at = anchored ? 1 : 0; at < text.length; ) {
    const character = text.charAt(at++);
    const following = text.charAt(at);
    const last = items.at(-1);
    if (character === '(' && following === ')') {
      items.push({ is: 'position', capture: captures++ });
      at++;
    } else if (character === '(') {
      open.push(captures);
      items.push({ is: 'open', capture: captures++ });
    } else if (character === ')') {
      const capture = open.pop();
      if (capture === undefined) throw new PatternError(`invalid ')' at ${Math.max(0, at - 2)}`);
      items.push({ is: 'close', capture });
    } else if (character === '%' && /\d/.test(following)) {
      if (following === '0') throw new PatternError(`invalid capture index at ${at - 1}`);
      items.push({ is: 'repeatOf', capture: Number(text[at++]) - 1 });
    } else if (character === '%' && following === 'b') {
      items.push({ is: 'balanced', open: text.charAt(at + 1), close: text.charAt(at + 2) });
      at += 3;
    } else if (character === '%') {
      items.push({ is: 'class', accepts: escaped(text.charAt(at++)) });
    } else if (character === '[') {
      const set = parseSet(text, at);
      items.push({ is: 'class', accepts: set.accepts });
      at = set.end;
    } else if (character === '$' && at === text.length && open.length === 0) {
      items.push({ is: 'end' });
    } else if ('*+-?'.includes(character) && last?.is === 'class' && !last.repeat) {
      last.repeat = character;
    } else {
      items.push({ is: 'class', accepts: character === '.' ? () => true : exactly(character) });
    }
  }
  if (open.length > 0) throw new PatternError('unfinished capture at EOS');
  return { anchored, items };
}

function exactly(character: string): ByteTest {
  const code = character.charCodeAt(0);
  return (byte) => byte === code;
}

function escaped(letter: string): ByteTest {
  const members = CLASSES[letter.toLowerCase()];
  if (!members) return exactly(letter);
  const wanted = letter === letter.toLowerCase();
  return (byte) => members.test(String.fromCharCode(byte)) === wanted;
}

/** A dash always joins its neighbours, and a range with an escape at either end holds nothing: `[%w-_]` is empty. */
function parseSet(text: string, start: number): { accepts: ByteTest; end: number } {
  const negated = text[start] === '^';
  const members: { accepts: ByteTest; code?: number }[] = [];
  let joining = false;
  let at = negated ? start + 1 : start;
  while (text[at] !== ']' || members.length === 0) {
    if (at >= text.length) throw new PatternError(`unexpected EOS at ${at > text.length ? 'EOS' : at - 1}`);
    const character = text.charAt(at++);
    if (character === '-' && members.length > 0) {
      joining = true;
      continue;
    }
    const code = character === '%' ? undefined : character.charCodeAt(0);
    const accepts = code === undefined ? escaped(text.charAt(at++)) : exactly(character);
    const low = joining ? (members.pop()?.code ?? Infinity) : undefined;
    members.push(low === undefined ? { accepts, code } : { accepts: (byte) => byte >= low && byte <= (code ?? -1) });
    joining = false;
  }
  if (joining) members.push({ accepts: exactly('-') });
  const known: boolean[] = [];
  const accepts: ByteTest = (byte) => (known[byte] ??= members.some((member) => member.accepts(byte)) !== negated);
  return { accepts, end: at + 1 };
}
