import { formatPlace, type Place } from '../../diagnostics/place.ts';
import { clip, harmless, type Paint, type Style } from '../terminal.ts';

const LONGEST_EXCERPT = 120;
const CONTEXT_BEFORE = 40;
const LONGEST_PLACE = 300;
const DOUBLE_WIDTH = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]/g;

/** The place, and its source line with carets under the culprit. `gutter` is the width of a line number. */
export function frame(place: Place, gutter: number, style: Style, paint: Paint): string[] {
  const margin = ' '.repeat(gutter);
  const heading = `${margin}${paint('dim', '-->')} ${clip(harmless(formatPlace(place)), LONGEST_PLACE)}`;
  if (place.excerpt === undefined || place.line === undefined) return [heading];
  const [before, culprit, after] = windowOn(place.excerpt, (place.column ?? 1) - 1, place.length ?? 1);
  const bar = paint('dim', `${margin} |`);
  return [
    heading,
    bar,
    `${paint('dim', `${String(place.line).padStart(gutter)} |`)} ${before}${culprit}${after}`.trimEnd(),
    `${bar} ${' '.repeat(widthOf(before))}${paint(style, '^'.repeat(Math.max(1, widthOf(culprit))))}`,
  ];
}

/** A minified file is one long line, so only what is near the culprit is shown. */
function windowOn(line: string, start: number, length: number): [string, string, string] {
  const from = line.length > LONGEST_EXCERPT ? Math.max(0, start - CONTEXT_BEFORE) : 0;
  const to = from + LONGEST_EXCERPT;
  const end = Math.min(start + length, to);
  return [
    `${from > 0 ? '…' : ''}${harmless(line.slice(from, start))}`,
    harmless(line.slice(start, end)),
    `${harmless(line.slice(end, to))}${to < line.length ? '…' : ''}`,
  ];
}

function widthOf(text: string): number {
  return text.length + (text.match(DOUBLE_WIDTH)?.length ?? 0);
}
