import { diagnose, hasErrors, InputError } from '../../diagnostics/diagnostic.ts';
import type { SourceFile } from '../../diagnostics/place.ts';
import { type Document, readDocuments } from '../../manifest/documents.ts';
import { isMapping, type Mapping } from '../../manifest/value.ts';

type MappingDocument = Document & { readonly value: Mapping };

/** The first document of a file, which is all that Argo CD's test runner reads of it. */
export function readFirstMapping(file: SourceFile): MappingDocument {
  return readMappings(file)[0];
}

export function readFixture(file: SourceFile): Mapping {
  return onlyOne(file, itemsOf(readFirstMapping(file).value));
}

export function readOnlyObject(file: SourceFile): Mapping {
  const objects = readMappings(file).flatMap(({ value }) => itemsOf(value));
  return onlyOne(file, objects);
}

function readMappings(file: SourceFile): [MappingDocument, ...MappingDocument[]] {
  const { documents, diagnostics } = readDocuments(file);
  if (hasErrors(diagnostics)) throw new InputError(diagnostics);
  const [first, ...rest] = documents;
  if (first && holdsMapping(first)) return [first, ...rest.filter(holdsMapping)];
  throw invalid(file, first ? 'does not start with a mapping' : 'is empty');
}

function holdsMapping(document: Document): document is MappingDocument {
  return isMapping(document.value);
}

/** `kubectl get` wraps what it finds in a List, unless it is given a name. */
function itemsOf(object: Mapping): Mapping[] {
  return object.kind === 'List' && Array.isArray(object.items) ? object.items.filter(isMapping) : [object];
}

function onlyOne(file: SourceFile, objects: Mapping[]): Mapping {
  if (objects.length === 1) return objects[0] as Mapping;
  const hint = 'save one object to a file: kubectl get KIND NAME --output yaml';
  throw invalid(file, `holds ${objects.length} objects, and a health check sees one`, [hint]);
}

function invalid({ name }: SourceFile, problem: string, hints?: string[]): InputError {
  return new InputError(
    diagnose('invalid-health-test', `${name} ${problem}`, { where: () => ({ file: name }), hints }),
  );
}
