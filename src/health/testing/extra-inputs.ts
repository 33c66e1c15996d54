import { formatPath, isMapping, type Mapping, type Path, type Value, valueAt } from '../../manifest/value.ts';

/** Each input costs a run over the whole object, so the total is quadratic. */
const MOST_FIELDS = 1000;

export interface ExtraInput {
  /** As in "without status.phase". */
  readonly change: string;
  readonly object: Mapping;
}

/** The object as a controller leaves it part of the way: with no status, an empty one, or one field short. */
export function* extraInputsOf(object: Mapping): Generator<ExtraInput> {
  if (object.status !== undefined) yield { change: 'without status', object: without(object, ['status']) as Mapping };
  yield { change: 'with an empty status', object: { ...object, status: {} } };
  // Outer fields come first, so the limit drops the deepest.
  const paths: Path[] = [['status']];
  let fields = 0;
  for (const parent of paths) {
    const value = valueAt(object, ...parent);
    if (Array.isArray(value)) for (const index of value.keys()) paths.push([...parent, index]);
    for (const key of isMapping(value) ? Object.keys(value) : []) {
      if (++fields > MOST_FIELDS) return;
      const path = [...parent, key];
      paths.push(path);
      yield { change: `without ${formatPath(path)}`, object: without(object, path) as Mapping };
    }
  }
}

export function withKeysReversed(value: Value): Value {
  if (Array.isArray(value)) return value.map(withKeysReversed);
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, withKeysReversed(item)]);
  return Object.fromEntries(entries.reverse());
}

/** A copy that shares whatever is not on the path. */
function without(value: Value, [step, ...rest]: Path): Value {
  if (Array.isArray(value)) return value.map((item, index) => (index === step ? without(item, rest) : item));
  const kept = Object.entries(value as Mapping).filter(([key]) => key !== step || rest.length > 0);
  return Object.fromEntries(kept.map(([key, item]) => [key, key === step ? without(item, rest) : item]));
}
