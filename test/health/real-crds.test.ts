import { describe, expect, it } from 'vitest';
import { readLibrary } from '../../src/health/checks/library.ts';
import { readSuite } from '../../src/health/testing/read-suite.ts';
import { DiskFiles } from '../../src/host/files.ts';
import { realCrds } from '../e2e/lab/crds.ts';
import { ROOT } from '../support/files.ts';
import { lacks } from '../support/needs.ts';

/** What the API server would prune from a value, or refuse in it. */
function faultsIn(value, schema, path) {
  if (!schema) return [`${path} is not declared`];
  if (schema.enum && !schema.enum.includes(value)) return [`${path} cannot be ${value}`];
  if (typeof value !== 'object' || schema['x-kubernetes-preserve-unknown-fields']) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    faultsIn(child, schema.items ?? schema.properties?.[key] ?? schema.additionalProperties, `${path}.${key}`),
  );
}

// A check that waits for a field which its operator cannot write passes its own tests, and hangs every real sync.
describe.skipIf(lacks('shared'))("the library's fixtures", () => {
  it.each([
    'argocd-operator/v0.18.0',
    'awx-operator/2.19.1',
    'camel-k/v1.12.1',
    'camel-k/v2.10.1',
    'olm-v0/v0.45.0',
    'olm-v1/v1.11.0',
  ])('have a status that the CRDs of %s can hold', (folder) => {
    const files = new DiskFiles(ROOT);
    const library = readLibrary(files, 'health-checks');
    const statuses = realCrds(folder).flatMap(({ spec }) => {
      const check = library.find(({ kind }) => kind === `${spec.group}/${spec.names.kind}`);
      const { properties } = spec.versions.find(({ storage }) => storage).schema.openAPIV3Schema;
      return (check ? readSuite(files, check.folder).cases : [])
        .filter(({ object }) => object.status)
        .map(({ name, object }) => [object.status, properties.status, `${check.kind} ${name}: status`]);
    });
    expect(statuses.length).toBeGreaterThan(3);
    expect(statuses.flatMap((status) => faultsIn(...status))).toEqual([]);
  });
});
