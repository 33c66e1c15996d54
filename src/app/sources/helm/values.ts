import { basename } from 'node:path';
import { toYaml } from '../../../manifest/print.ts';
import { atValue } from '../../../manifest/resource.ts';
import { valueAt } from '../../../manifest/value.ts';
import type { Component } from '../../component.ts';
import { blaming, pathFrom } from '../../reader.ts';
import type { Helm } from './helm.ts';

/** Helm gets copies, so that it opens no path or URL that the repository chose. A later one wins. */
export function valueFlags({ reader, scratch }: Helm, component: Component): string[] {
  const { spec, folder, values } = component;
  const files = (spec.helm?.valueFiles ?? []).map((path, index) =>
    blaming(atValue(component, ['helm', 'valueFiles', index]), () => reader.read(pathFrom(folder, path))),
  );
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

/** From a values file Helm reads a float, and prints the tag 20240101 as 2.0240101e+07. `--set` keeps it whole. */
function wholeNumberFlags({ values }: Component): string[] {
  return values.assigned.flatMap((path) => {
    const value = valueAt(values.value, ...path);
    const isWhole = typeof value === 'bigint' || Number.isSafeInteger(value);
    const isPlain = path.every((step) => typeof step === 'string' && /^[\w-]+$/.test(step));
    return isWhole && isPlain ? [`--set=${path.join('.')}=${value}`] : [];
  });
}
