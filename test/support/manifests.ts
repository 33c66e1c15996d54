import type { SourceFile } from '../../src/diagnostics/place.ts';
import { manifestsOf, readUnmarked } from '../../src/manifest/read.ts';

export function readManifests(file: SourceFile) {
  const read = readUnmarked(file);
  const { manifests, diagnostics } = manifestsOf(read.documents);
  return { manifests, diagnostics: [...read.diagnostics, ...diagnostics] };
}
