import { diagnose, hasErrors, InputError } from '../../diagnostics/diagnostic.ts';
import type { SourceFile } from '../../diagnostics/place.ts';
import { type Document, readDocuments } from '../../manifest/documents.ts';
import { isMapping, type Mapping } from '../../manifest/value.ts';

/** The first document of a file, which is all that Argo CD's tools read of it. */
export function readFirstMapping(file: SourceFile): Document & { value: Mapping } {
  const { documents, diagnostics } = readDocuments(file);
  if (hasErrors(diagnostics)) throw new InputError(diagnostics);
  const [first] = documents;
  if (first && isMapping(first.value)) return { value: first.value, origin: first.origin };
  const message = `${file.name} ${first ? 'does not start with a mapping' : 'is empty'}`;
  throw new InputError(diagnose('invalid-health-test', message, { where: () => ({ file: file.name }) }));
}
