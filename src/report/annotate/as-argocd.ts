import { type Diagnostic, diagnose } from '../../diagnostics/diagnostic.ts';
import { readDocuments } from '../../manifest/documents.ts';
import type { SavedText } from './saved-text.ts';

/** With no plugin, Argo CD reads the files itself, and it takes fewer forms than we do. */
export function unlikeArgoCd(source: SavedText): Diagnostic[] {
  const { name } = source.file;
  const [trouble, hint] = troubleWith(source) ?? [];
  if (!hint) return [];
  const details = { where: () => ({ file: name }), hints: [hint] };
  return [diagnose('misread-by-argocd', `without the plugin, Argo CD ${trouble}`, details)];
}

function troubleWith({ file, saved, encoding }: SavedText): [trouble: string, hint: string] | undefined {
  if (!/\.(?:ya?ml|json)$/.test(file.name)) {
    return [`passes over ${file.name}`, 'end its name in .yaml, .yml or .json, in lower case'];
  }
  if (encoding !== 'utf-8' && !saved.startsWith('\ufeff')) {
    return [`passes over ${file.name}, which is UTF-16 with no byte order mark`, 'save it as UTF-8'];
  }
  if (file.name.endsWith('.json') && readDocuments(file).documents.length > 1) {
    return [`refuses ${file.name}, which holds several JSON texts`, 'put them in a List, or each in a file'];
  }
  if (/\r---|^---[^\n]*\r(?!\n)/m.test(saved)) {
    return [`cannot split ${file.name} at "---", since its lines end in a bare CR`, 'save it with LF or CRLF'];
  }
  return undefined;
}
