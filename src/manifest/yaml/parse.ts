import type { Value } from '../value.ts';
import { readBlock } from './block.ts';
import { YamlError } from './cursor.ts';
import { readInline } from './flow.ts';
import { type AliasBudget, NodeReader, type Spans } from './nodes.ts';

// We read YAML ourselves because Kubernetes takes forms that the 1.2 libraries refuse, such as a closing brace under
// its key, and refusing a file that syncs today is harm. The tests compare this reader with theirs and with kubectl.

export interface Root {
  readonly value: Value;
  readonly offset: number;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const CONTROL_CHARACTER = /[\0-\x08\x0b\x0c\x0e-\x1f]/;
const LEADING_DIRECTIVES = /^(?:%(?:YAML|TAG) .*\n|[ \t]*(?:#.*)?\n)*$/;

/** The text between two `---` lines: one YAML node, or JSON objects in a row. Throws a `YamlError`. */
export function parseSection(text: string, budget: AliasBudget, spans?: Spans): Root[] {
  const control = text.search(CONTROL_CHARACTER);
  if (control >= 0) throw new YamlError('a control character is not allowed here', control, 'remove it');
  const reader = new NodeReader(text, budget, spans);
  const roots: Root[] = [];
  reader.skipToToken(/^\s*\{/.test(text));
  if (reader.char === '%' && LEADING_DIRECTIVES.test(text)) return roots;
  for (; reader.char === '{'; reader.skipToToken(true)) {
    const offset = reader.position;
    roots.push({ value: readInline(reader, -1, true), offset });
  }
  if (roots.length === 0 && !reader.atEnd) {
    const offset = reader.position;
    roots.push({ value: readBlock(reader, -1, false), offset });
  }
  if (!reader.atEnd) reader.fail('more text follows the document', 'check the indentation, or put --- above this line');
  return roots.filter(({ value }) => value !== null);
}
