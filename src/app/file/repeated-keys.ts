import { type Diagnostic, diagnose } from '../../diagnostics/diagnostic.ts';
import { placeAt, type SourceFile } from '../../diagnostics/place.ts';
import { readDocuments } from '../../manifest/documents.ts';
import { select } from '../../manifest/select.ts';
import { mappingAt } from '../../manifest/value.ts';

const END_OF_KEY = /(?<=[\w<])(?:["'] ?:| ?:(?=\s))/g;
const NUMBERED_KEY = /^(.*)@(\d+)$/s;

/**
 * Kubernetes keeps the last of two equal keys, and so does our reader. In the app file that would drop components, and
 * Argo CD would prune them. So the file is read again with each key made unique by its offset.
 */
export function repeatedKeys(file: SourceFile): Diagnostic[] {
  const text = file.text.replace(END_OF_KEY, (end, offset) => `@${offset}${end}`);
  const root = readDocuments({ name: file.name, text }).documents[0]?.value ?? null;
  for (const { value } of select(root, '**')) {
    const ends = new Map<string, number>();
    for (const numbered of Object.keys(mappingAt(value))) {
      const [, key = '<<', end] = NUMBERED_KEY.exec(numbered) ?? [];
      const first = ends.get(key);
      if (first !== undefined && key !== '<<') return [repeated(file, key, first, Number(end))];
      ends.set(key, Number(end));
    }
  }
  return [];
}

function repeated(file: SourceFile, key: string, firstEnd: number, secondEnd: number): Diagnostic {
  const where = (end: number) => () => placeAt(file, Math.max(0, end - key.length), key.length, false);
  return diagnose('invalid-app-file', `the key "${key}" is there twice`, {
    where: where(secondEnd),
    hints: ['join the two, since only the last would count'],
    related: [{ text: 'the first is here', where: where(firstEnd) }],
  });
}
