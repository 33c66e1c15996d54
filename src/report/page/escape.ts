import { harmless } from '../terminal.ts';

/** For an element's content, or an attribute in quotes. */
export function escaped(text: string): string {
  return harmless(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
