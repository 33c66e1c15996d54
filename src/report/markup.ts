import { harmless } from './terminal.ts';

/** For the content of an element or a quoted attribute, in HTML or XML. */
export function escapeMarkup(text: string): string {
  return harmless(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
