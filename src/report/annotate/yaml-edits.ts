import { toJson } from '../../manifest/json.ts';
import type { Edit, Entry, Layout } from '../../manifest/layout.ts';
import { ANNOTATIONS, LINE_BROKEN, MARK, METADATA, markReplacing } from '../../manifest/marks.ts';
import type { Manifest } from '../../manifest/resource.ts';
import { mappingAt, valueAt } from '../../manifest/value.ts';

export type Changes = Readonly<Record<string, string>>;

const NOTHING = /^(?:null|Null|NULL|~|\{ *\})$/;
const DEEPEST_ALIGNMENT = 60;

/** The marked edits that set some annotations of one object. The caller reads the result back, so these may fall short. */
export function yamlEdits(layout: Layout, { body, origin }: Manifest, changes: Changes): Edit[] {
  const metadata = layout.entry(origin, METADATA);
  if (!metadata) return [];
  const inFlow = isFlow(layout, metadata);
  const all = Object.entries(changes);
  if (valueAt(body, ...ANNOTATIONS) === undefined) return newAnnotations(layout, metadata, all);
  const annotations = layout.entry(origin, ANNOTATIONS);
  if (!annotations) return [];
  const step = layout.column(annotations.key) - layout.column(metadata.key);
  if (!inFlow && isShared(layout, annotations)) return mergeBeside(layout, annotations, step, blockEntries(all));

  const edits: Edit[] = [];
  const added = all.filter(([name, value]) => {
    const entry = layout.entry(origin, [...ANNOTATIONS, name]);
    if (entry) edits.push(replaceValue(layout, entry, value, isFlow(layout, annotations)));
    return !entry;
  });
  if (added.length === 0) return edits;
  if (Object.keys(mappingAt(body, ...ANNOTATIONS)).length === 0) {
    const filled = inFlow ? fillInFlow(layout, annotations, added) : fillInBlock(layout, annotations, step, added);
    if (filled) return [filled];
  }
  if (isFlow(layout, annotations)) {
    return [...edits, firstInFlow(layout, annotations, (indent) => flowEntries(added, '', `\n${indent}`))];
  }
  // To Kubernetes a later key wins, even a merged one.
  const merges = added.flatMap(([name]) => layout.entry(origin, [...ANNOTATIONS, name], '<<') ?? []);
  const after = Math.max(layout.lineEnd(annotations.key), ...merges.map((merge) => layout.blockEnd(merge)));
  return [...edits, linesAt(after, layout.column(annotations.value), blockEntries(added))];
}

type Pairs = readonly (readonly [string, string])[];

function blockEntries(pairs: Pairs): string[] {
  return pairs.map(([name, value]) => `${name}: ${toJson(value)} ${MARK}`);
}

function flowEntries(pairs: Pairs, before: string, after: string): string {
  return pairs.map(([name, value]) => `${before}${name}: ${toJson(value)}, ${MARK}${after}`).join('');
}

function flowMapping(mark: string, pairs: Pairs, indent: string): string {
  return `{ ${mark}${flowEntries(pairs, `\n${indent}  `, '')}\n${indent}}`;
}

function isFlow(layout: Layout, { value }: Entry): boolean {
  return layout.text[value] === '{';
}

/** An alias, or an anchor that an alias uses: an edit inside it would show somewhere else too. */
function isShared(layout: Layout, { afterColon, value }: Entry): boolean {
  const anchor = layout.match(/\s*(?:!\S*\s+)?&(\S+)/y, afterColon)?.[1];
  return layout.text[value] === '*' || (anchor !== undefined && layout.text.includes(`*${anchor}`, value));
}

function newAnnotations(layout: Layout, metadata: Entry, pairs: Pairs): Edit[] {
  const linesAtStep = (step: number): string[] => [
    `annotations: ${MARK}`,
    ...blockEntries(pairs).map((line) => ' '.repeat(step) + line),
  ];
  if (isShared(layout, metadata)) return mergeBeside(layout, metadata, 2, linesAtStep(2));
  if (isFlow(layout, metadata)) {
    return [firstInFlow(layout, metadata, (indent) => `annotations: ${flowMapping(MARK, pairs, indent)}, `)];
  }
  const column = layout.column(metadata.value);
  return [
    linesAt(layout.lineEnd(metadata.key), column, linesAtStep(Math.max(1, column - layout.column(metadata.key)))),
  ];
}

/** Turns `key: shared` into a mapping of its own that merges the shared one, and adds lines to that. */
function mergeBeside(layout: Layout, entry: Entry, step: number, lines: readonly string[]): Edit[] {
  const { key, afterColon, value } = entry;
  // Where the shared entries follow on lines of their own, `<<` must fit between them and the key.
  const column = layout.column(key) + (value > layout.lineEnd(key) ? 1 : step);
  const merge = { start: afterColon, end: afterColon, text: ` ${MARK}\n${' '.repeat(column)}<<:` };
  return [merge, linesAt(layout.blockEnd(entry), column, lines)];
}

function fillInBlock(layout: Layout, { key, value, valueEnd }: Entry, step: number, pairs: Pairs): Edit | undefined {
  const written = layout.text.slice(value, valueEnd);
  const end = layout.lineEnd(key);
  if (value > end || (written && !NOTHING.test(written))) return undefined;
  const lines = linesAt(end, layout.column(key) + step, blockEntries(pairs));
  if (!written) return lines;
  return { start: value, end, text: markReplacing(written) + layout.text.slice(valueEnd, end) + lines.text };
}

function fillInFlow(layout: Layout, entry: Entry, pairs: Pairs): Edit | undefined {
  const { key, value, valueEnd } = entry;
  if (isFlow(layout, entry)) return undefined;
  const mark = markReplacing(layout.text.slice(value, valueEnd));
  return { start: value, end: valueEnd, text: flowMapping(mark, pairs, alignedWith(layout, key)) };
}

function replaceValue(layout: Layout, entry: Entry, replacement: string, inFlow: boolean): Edit {
  const { key, value, valueEnd } = entry;
  const lastLineEnd = inFlow ? valueEnd : layout.blockEnd(entry);
  const end = lastLineEnd > layout.lineEnd(value) ? lastLineEnd : valueEnd;
  const next = inFlow ? layout.skip(/[ \t]*,?[ \t]*/y, end) : end;
  const sharesLine = inFlow && !'\n#'.includes(layout.text.charAt(next));
  const markAt = sharesLine ? next : layout.skip(/[ \t]*,/y, end);
  const text = `${value === end ? ' ' : ''}${toJson(replacement)}${layout.text.slice(end, markAt)}`;
  const lineBreak = sharesLine ? LINE_BROKEN + alignedWith(layout, key) : '';
  return { start: value, end: markAt, text: `${text} ${markReplacing(layout.text.slice(value, end))}${lineBreak}` };
}

function linesAt(lineEnd: number, column: number, lines: readonly string[]): Edit {
  return { start: lineEnd, end: lineEnd, text: lines.map((line) => `\n${' '.repeat(column)}${line}`).join('') };
}

function firstInFlow(layout: Layout, { value }: Entry, write: (indent: string) => string): Edit {
  const start = layout.skip(/\{(?:\s|#.*)*/y, value);
  return { start, end: start, text: write(alignedWith(layout, start)) };
}

function alignedWith(layout: Layout, offset: number): string {
  return ' '.repeat(Math.min(layout.column(offset), DEEPEST_ALIGNMENT));
}
