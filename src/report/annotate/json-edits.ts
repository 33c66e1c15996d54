import { toJson } from '../../manifest/json.ts';
import type { Edit, Entry, Layout } from '../../manifest/layout.ts';
import { ANNOTATIONS, METADATA } from '../../manifest/marks.ts';
import type { Manifest } from '../../manifest/resource.ts';
import { mappingAt } from '../../manifest/value.ts';
import type { Changes } from './yaml-edits.ts';

/** The edits that set some annotations of one object, spaced as its metadata is. JSON has no comments, so no marks. */
export function jsonEdits(layout: Layout, { body, origin }: Manifest, changes: Changes): Edit[] {
  const metadata = layout.entry(origin, METADATA);
  if (!metadata) return [];
  const gap = gapIn(layout, metadata);
  const step = gap.includes('\n') ? gap.slice(gap.lastIndexOf('\n') + 1 + layout.column(metadata.key)) : '';
  const colon = layout.text.slice(metadata.afterColon - 1, metadata.value);
  const member = (name: string): string => `${toJson(name)}${colon}${toJson(changes[name] as string)}`;
  const names = Object.keys(changes);
  const mapping = `{${names.map((name) => gap + step + member(name)).join(',')}${gap}}`;

  const annotations = layout.entry(origin, ANNOTATIONS);
  if (!annotations) return [firstMember(layout, metadata, `"annotations"${colon}${mapping}`)];
  if (Object.keys(mappingAt(body, ...ANNOTATIONS)).length === 0) {
    return [{ start: annotations.value, end: layout.skip(/null|\{\s*\}/y, annotations.value), text: mapping }];
  }
  return names.map((name) => {
    const entry = layout.entry(origin, [...ANNOTATIONS, name]);
    return entry
      ? { start: entry.value, end: entry.valueEnd, text: toJson(changes[name] as string) }
      : firstMember(layout, annotations, member(name));
  });
}

/** The white space between a mapping's brace and its first member. */
function gapIn(layout: Layout, { value }: Entry): string {
  return layout.text.slice(value + 1, layout.skip(/\s*/y, value + 1));
}

function firstMember(layout: Layout, mapping: Entry, member: string): Edit {
  return { start: mapping.value + 1, end: mapping.value + 1, text: `${gapIn(layout, mapping)}${member},` };
}
