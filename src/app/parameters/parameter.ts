import { diagnose, InputError } from '../../diagnostics/diagnostic.ts';
import { limitExceeded, limits } from '../../diagnostics/limits.ts';
import type { Where } from '../../diagnostics/place.ts';
import { toJson } from '../../manifest/json.ts';
import type { Path, Value } from '../../manifest/value.ts';

/** Sets one value of a component. Everything in it is text, as on a command line and in an Application. */
export interface Parameter {
  /** As in `camel-k.registry.address`, `shop.hosts[0]` or `shop.labels["app.kubernetes.io/name"]`. */
  readonly name: string;
  readonly value: string | readonly string[] | Readonly<Record<string, string>>;
}

/** A value as a parameter spells it. */
export function parameterText(value: Value): string {
  return typeof value === 'string' ? value : toJson(value);
}

export function whereIs({ name }: Pick<Parameter, 'name'>): Where {
  return () => ({ file: `parameter ${name}` });
}

export function badParameter(parameter: Pick<Parameter, 'name'>, message: string, hints: string[] = []): InputError {
  return new InputError(diagnose('invalid-parameter', message, { where: whereIs(parameter), hints }));
}

const STEP = /\.((?:\\.|[^.[\]\\])+)|\[(\d{1,9})\]|\["([^"]+)"\]/gy;

/** The component, then the path under its values. As in Helm, a backslash keeps a dot inside a key. */
export function pathOfName(parameter: Parameter): Path {
  if (parameter.name.length > limits.parameterNameBytes) {
    throw limitExceeded('the name of a parameter has too many bytes', limits.parameterNameBytes);
  }
  const text = `.${parameter.name}`;
  const steps = [...text.matchAll(STEP)];
  if (steps.map(([step]) => step).join('') !== text) {
    const hints = ['write it as component.key.key, with [0] for an item and ["a.b"] for a key that holds dots'];
    throw badParameter(parameter, `"${parameter.name}" is not the name of a value`, hints);
  }
  return steps.map(([, key, index, quoted]) => key?.replace(/\\(.)/g, '$1') ?? quoted ?? Number(index));
}
