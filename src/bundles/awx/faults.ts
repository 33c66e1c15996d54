import { type Diagnostic, diagnose } from '../../diagnostics/diagnostic.ts';
import { at } from '../../manifest/resource.ts';
import { type Mapping, valueAt } from '../../manifest/value.ts';
import { isBefore } from '../../packs/operator/version.ts';
import { type Site, unusable } from '../operator/site.ts';
import type { AwxValues } from './values.ts';

/** What the schema cannot see, because it takes two values to go wrong. */
export function valueFaults(site: Site<AwxValues>): Diagnostic[] {
  return [...missing(site), ...unused(site)];
}

function* missing(site: Site<AwxValues>): Iterable<Diagnostic> {
  const { values, version } = site;
  if (isBefore(version, '0.30')) {
    yield unusable(
      site,
      'version',
      `the awx bundle does not know operator ${version}`,
      'use 0.30.0 or later, or write the AWX resource by hand',
    );
  }
  if (values.postgres.mode === 'external' && !values.secrets.postgres) {
    yield unusable(
      site,
      'postgres.mode',
      'an external database needs a Secret that says where it is',
      'set "secrets.postgres"',
    );
  }
  if (values.expose.type === 'Ingress' && values.expose.tlsSecret && !values.expose.host) {
    yield unusable(site, 'expose.tlsSecret', 'an Ingress with a certificate needs a host', 'set "expose.host"');
  }
  for (const use of ['postgres', 'projects'] as const) {
    const { volume } = values[use];
    if (volume && !volume.node === !volume.nfsServer) {
      yield unusable(
        site,
        `${use}.volume`,
        'a static volume is either on a node or on an NFS server',
        'set one of "node" and "nfsServer"',
      );
    }
  }
}

function* unused(site: Site<AwxValues>): Iterable<Diagnostic> {
  const { expose, postgres, projects } = site.values;
  const isPersistent = projects.persistent || projects.volume !== undefined;
  const needs: [values: string, isMet: boolean, condition: string][] = [
    ['expose.nodePort', expose.type === 'NodePort', 'expose.type is NodePort'],
    ['expose.host expose.tlsSecret', ['Ingress', 'Route'].includes(expose.type), 'expose.type is Ingress or Route'],
    ['expose.ingressClass expose.annotations', expose.type === 'Ingress', 'expose.type is Ingress'],
    [
      'postgres.volume postgres.storageClass postgres.fixPermissions',
      postgres.mode === 'managed',
      'postgres.mode is managed',
    ],
    ['projects.storageClass', isPersistent, 'projects.persistent is true'],
  ];
  for (const [names, isMet, condition] of needs) {
    for (const name of isMet ? [] : names.split(' ')) {
      const path = name.split('.');
      if (valueAt(site.values as object as Mapping, ...path) === undefined) continue;
      yield diagnose('unused-value', `${name} has no effect unless ${condition}`, { where: at(site, path) });
    }
  }
}
