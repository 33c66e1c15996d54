import { unicodeEscape } from '../diagnostics/wording.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds
const INVISIBLE = /[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** Spells out what could move the cursor, start a line or turn the text round. */
export function harmless(text: string): string {
  return text.replace(INVISIBLE, (char) => {
    if (char === '\t') return ' ';
    return char === '\n' ? '\\n' : unicodeEscape(char);
  });
}

const STYLES = { bold: '1', dim: '2', green: '32', cyan: '36', error: '1;31', warning: '1;33', note: '1;36' };

export type Style = keyof typeof STYLES;
export type Paint = (style: Style, text: string) => string;

export function painter(colour: boolean): Paint {
  return colour ? (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m` : (_, text) => text;
}
