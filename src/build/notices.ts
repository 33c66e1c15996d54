import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { PACKAGE_ROOT } from '../host/assets.ts';

/** The built-in kinds' validators hold schemas from these, which are not bundled. */
const IN_VALIDATORS = ['kubernetes-models', '@kubernetes-models/apimachinery'];

const OPENING = `This folder holds code or data from the packages below.
The schemas in kubernetes/ describe the Kubernetes API: Copyright The Kubernetes Authors, Apache License 2.0.
`;

/** Keeps the licence of every package that went into `dist/`. */
export function writeNotices(dist: string, bundles: readonly Metafile[]): void {
  const bundled = bundles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const folders = new Set([...bundled, ...IN_VALIDATORS.map((name) => `node_modules/${name}`)]);
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), [OPENING, ...[...folders].sort().map(noticeOf)].join('\n'));
}

function noticeOf(folder: string): string {
  const licence = readdirSync(join(PACKAGE_ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${folder} has no licence file, so it cannot be bundled`);
  const text = readFileSync(join(PACKAGE_ROOT, folder, licence), 'utf8');
  return `--- ${folder.split('node_modules/').at(-1)} ---\n\n${text.trim()}\n`;
}
