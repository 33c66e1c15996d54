import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readDocuments } from '../../../src/manifest/documents.ts';
import { sourceFile } from '../../../src/manifest/encoding.ts';
import { SHARED } from '../../support/files.ts';
import type { Api, KubeObject } from './api.ts';
import { until } from './until.ts';

export function parseObjects(yaml: string) {
  const { documents, diagnostics } = readDocuments(sourceFile('objects.yaml', yaml));
  if (diagnostics.length > 0) throw new Error(diagnostics[0].message);
  return documents.map(({ value }) => value as KubeObject);
}

/** The CRDs in these files or folders of `../shared/crds`, as in `realCrds('camel-k/v2.1.0')`. */
export function realCrds(...paths: string[]) {
  return paths
    .map((path) => join(SHARED, 'crds', path))
    .flatMap((path) => (statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : path))
    .flatMap((file) => parseObjects(readFileSync(file, 'utf8')))
    .filter(({ kind }) => kind === 'CustomResourceDefinition');
}

/** A namespaced CRD that accepts any object, for a kind whose schema does not matter to the test. */
export function openCrd(apiVersion: string, kind: string, { status = true } = {}): KubeObject {
  const [group, name] = apiVersion.split('/');
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const version = { name, served: true, storage: true, schema, subresources: status ? { status: {} } : {} };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: { group, scope: 'Namespaced', names: { kind, plural }, versions: [version] },
  };
}

/** Returns once every kind is served. */
export async function installCrds(api: Api, crds: KubeObject[]) {
  await Promise.all(crds.map((crd) => api.apply(crd)));
  for (const { spec } of crds) {
    const apiVersion = `${spec.group}/${spec.versions.find(({ served }) => served).name}`;
    await until(`${spec.names.kind} to be served`, () => api.discover(apiVersion, spec.names.kind));
  }
}
