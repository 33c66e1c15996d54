import { basename } from 'node:path';
import { type Diagnostic, diagnose } from '../../../diagnostics/diagnostic.ts';
import type { SourceFile } from '../../../diagnostics/place.ts';
import { toYaml } from '../../../manifest/print.ts';
import { atValue } from '../../../manifest/resource.ts';
import { valueAt } from '../../../manifest/value.ts';
import type { Component } from '../../component.ts';
import { blaming, pathFrom, type Reader } from '../../reader.ts';
import type { Helm } from './helm.ts';

const UNPARSED_COPY = /failed to parse values\/(\d+)\/[\w.-]+/;

/** Helm gets copies, so that it opens no path or URL that the repository chose. A later one wins. */
export function valueFlags({ reader, scratch }: Helm, component: Component): string[] {
  const { spec, values } = component;
  const files = valueFiles(reader, component);
  const inline = [spec.helm?.values, spec.bundle ? undefined : values.value].flatMap((value) =>
    value ? [{ name: 'inline-values.yaml', text: toYaml(value) }] : [],
  );
  const flags = [...files, ...inline].map(({ name, text }, index) => {
    const copy = `values/${index}/${basename(name).replace(/[^\w.-]/g, '_')}`;
    scratch.write(copy, text);
    return `--values=${copy}`;
  });
  return spec.bundle ? flags : flags.concat(wholeNumberFlags(component));
}

/**
 * What is wrong with the values file that Helm could not parse. Helm names our copy of it and seldom the cause, but it
 * is the judge of what is a values file, so our reader speaks only after it.
 */
export function valueFileFaults(reader: Reader, component: Component, complaint: string): Diagnostic[] {
  const index = UNPARSED_COPY.exec(complaint)?.[1];
  const file = index === undefined ? undefined : valueFiles(reader, component)[Number(index)];
  if (!file) return [];
  const { diagnostics } = reader.tryParse(file);
  if (diagnostics.length > 0) return diagnostics;
  const where = () => ({ file: file.name });
  return [
    diagnose(
      'program-failed',
      complaint.replace(UNPARSED_COPY, () => `failed to parse ${file.name}`),
      { where },
    ),
  ];
}

function valueFiles(reader: Reader, component: Component): SourceFile[] {
  return (component.spec.helm?.valueFiles ?? []).map((path, index) =>
    blaming(atValue(component, ['helm', 'valueFiles', index]), () => reader.read(pathFrom(component.folder, path))),
  );
}

/** From a values file Helm reads a float, and prints the tag 20240101 as 2.0240101e+07. `--set` keeps it whole. */
function wholeNumberFlags({ values }: Component): string[] {
  return values.assigned.flatMap((path) => {
    const value = valueAt(values.value, ...path);
    const isWhole = typeof value === 'bigint' || Number.isSafeInteger(value);
    const isPlain = path.every((step) => typeof step === 'string' && /^[\w-]+$/.test(step));
    return isWhole && isPlain ? [`--set=${path.join('.')}=${value}`] : [];
  });
}
