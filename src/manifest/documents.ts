import { type Diagnostic, diagnose } from '../diagnostics/diagnostic.ts';
import { limitExceeded, limits } from '../diagnostics/limits.ts';
import { type Place, placeAt, type SourceFile } from '../diagnostics/place.ts';
import type { Origin } from './resource.ts';
import { childOf, type Mapping, type Path, type Value } from './value.ts';
import { YamlError } from './yaml/cursor.ts';
import { type AliasBudget, type Spans, YamlLimitError } from './yaml/nodes.ts';
import { parseSection, type Root } from './yaml/parse.ts';

export interface Document {
  readonly value: Value;
  readonly origin: Origin;
}

const SEPARATOR = /\n(?:---(?=[ \t\n#])|\.\.\.(?=[ \t]*[\n#]))/g;
const MOST_FAULTS = 100;
const MAY_HOLD_SECRET = /kind\W+secret(?:list)?\b|stringData|PRIVATE KEY/i;

/** The documents of a YAML stream, or of JSON objects in a row, as Kubernetes reads them. Empty ones are left out. */
export function readDocuments(
  file: SourceFile,
  budget: AliasBudget = { nodes: limits.aliasNodes },
): { documents: Document[]; diagnostics: Diagnostic[] } {
  const documents: Document[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const section of sectionsOf(file)) {
    try {
      if (section.text.length > limits.documentBytes) {
        throw new YamlLimitError('a document has too many bytes', 0, limits.documentBytes);
      }
      for (const [index, { value }] of parseSection(section.text, budget).entries()) {
        documents.push({ value, origin: { locate: (path, part) => section.locate(index, path, part) } });
      }
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      diagnostics.push(...section.explain(error));
      if (error instanceof YamlLimitError || diagnostics.length >= MOST_FAULTS) break;
    }
  }
  return { documents, diagnostics };
}

function* sectionsOf(file: SourceFile): Iterable<Section> {
  const text = file.text.endsWith('\n') ? file.text : `${file.text}\n`;
  let start = /^---[ \t\n#]/.test(text) ? 3 : 0;
  for (const { index } of text.matchAll(SEPARATOR)) {
    yield new Section(file, start, text.slice(start, index + 1));
    start = index + 4;
  }
  yield new Section(file, start, text.slice(start));
}

/** The text between two separators. Few are ever pointed at, so positions come from a second reading. */
class Section {
  private positions?: { readonly roots: Root[]; readonly spans: Spans };
  private showsSource?: boolean;

  constructor(
    private readonly file: SourceFile,
    private readonly start: number,
    readonly text: string,
  ) {}

  locate(index: number, path: Path, part: 'key' | 'value' = 'key'): Place {
    if (!this.positions) {
      const spans: Spans = new Map();
      this.positions = { spans, roots: parseSection(this.text, { nodes: limits.aliasNodes }, spans) };
    }
    const root = this.positions.roots[index] as Root;
    let node: Value | undefined = root.value;
    let [start, end] = [root.offset, this.text.length];
    for (const [depth, step] of path.entries()) {
      const span = this.positions.spans.get(node as Mapping)?.get(step);
      if (!span) break;
      const wantsValue = part === 'value' && depth === path.length - 1 && span.valueEnd > span.value;
      [start, end] = wantsValue ? [span.value, span.valueEnd] : [span.key, span.keyEnd];
      node = childOf(node, step);
    }
    return this.placeOf(start, end - start);
  }

  explain(error: YamlError): readonly Diagnostic[] {
    const where = (): Place => this.placeOf(error.offset, 1);
    if (error instanceof YamlLimitError) return limitExceeded(error.message, error.limit, where).diagnostics;
    const line = this.text.slice(this.text.lastIndexOf('\n', error.offset - 1) + 1).split('\n', 1)[0] as string;
    const hint = likelyCause(this.text, line) ?? error.hint;
    return [diagnose('invalid-yaml', error.message, { where, hints: hint === undefined ? [] : [hint] })];
  }

  private placeOf(offset: number, length: number): Place {
    this.showsSource ??= !MAY_HOLD_SECRET.test(this.text);
    return placeAt(this.file, this.start + offset, length, this.showsSource);
  }
}

function likelyCause(text: string, line: string): string | undefined {
  if (/^<{7} /m.test(text)) return 'the file holds the markers of a merge conflict';
  if (line.includes('{{')) return 'this looks like a template: render it first, or put the value in quotes';
  if (line.includes('\xa0')) return 'the line holds a no-break space: replace it with a plain one';
  if (line.startsWith('```')) return 'this is the fence of a Markdown code block: remove the line';
  // These two pass for the start of a value, so the fault may show on a later line.
  if (/^[ -]*[\w.-]+:\xa0/m.test(text)) return 'a key is followed by a no-break space: replace it with a plain one';
  if (/^\s*\/[/*]/.test(text) || /^\s*\/[/*]/.test(line)) return 'JSON has no comments: remove them';
  return undefined;
}
