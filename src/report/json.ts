import type { Reason } from '../diagnostics/diagnostic.ts';
import type { Where } from '../diagnostics/place.ts';
import { unicodeEscape } from '../diagnostics/wording.ts';

// JSON leaves these raw, and a terminal acts on them.
const UNSAFE = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

export function printJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).replace(UNSAFE, unicodeEscape)}\n`;
}

export interface PlaceData {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface ReasonData extends PlaceData {
  readonly text: string;
}

export function placeData(where: Where | undefined): PlaceData {
  if (!where) return {};
  const { file, line, column } = where();
  return { file, line, column };
}

export function reasonData({ text, where }: Reason): ReasonData {
  return { text, ...placeData(where) };
}
