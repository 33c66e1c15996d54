import { diagnose } from '../diagnostics/diagnostic.ts';
import type { SourceFile } from '../diagnostics/place.ts';
import { type Document, readDocuments } from './documents.ts';
import { applyEdits } from './layout.ts';
import { MARK, unmarkingEdits } from './marks.ts';
import type { Manifest } from './resource.ts';
import { type Mapping, sameValue, type Value } from './value.ts';

const markedBodies = new WeakSet<Mapping>();

/** Reads a file with the marked edits of `annotate` undone. Places still count in the file as it is. */
export function withoutMarkedValues(
  file: SourceFile,
  objectsIn: (documents: readonly Document[]) => readonly Manifest[],
): ReturnType<typeof readDocuments> {
  const read = readDocuments(file);
  if (!file.text.includes(MARK)) return read;
  const written = objectsIn(read.documents);
  const bare = readDocuments({ name: file.name, text: applyEdits(file.text, unmarkingEdits(file, written)) }).documents;
  if (bare.length !== read.documents.length) {
    const message = `${file.name} cannot be read without its lines that are marked "${MARK}"`;
    const broken = diagnose('broken-mark', message, { where: () => ({ file: file.name }) });
    return { ...read, diagnostics: [...read.diagnostics, broken] };
  }
  for (const [index, { body }] of objectsIn(bare).entries()) {
    if (!sameValue(body.metadata, written[index]?.body.metadata)) markedBodies.add(body);
  }
  return {
    ...read,
    documents: read.documents.map(({ origin }, index) => ({ value: bare[index]?.value as Value, origin })),
  };
}

/** Whether a marked value was taken from this object when it was read. */
export function wasMarked({ body }: Manifest): boolean {
  return markedBodies.has(body);
}
