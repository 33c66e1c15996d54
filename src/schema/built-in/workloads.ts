import type { Resource } from '../../manifest/resource.ts';
import { select } from '../../manifest/select.ts';
import {
  childOf,
  formatPath,
  isMapping,
  listAt,
  type Mapping,
  mappingAt,
  type Path,
  stringAt,
  valueAt,
} from '../../manifest/value.ts';
import { type Fault, faultAt, missingField } from '../fault.ts';
import { type BuiltIns, POD_SPEC } from './built-ins.ts';

/** The faults of a pod spec, and the commonest refusals that no schema can state because they relate two fields. */
export function workloadFaults(resource: Resource, path: Path, builtIns: BuiltIns): Fault[] {
  const spec = valueAt(resource.body, ...path);
  if (!isMapping(spec)) return [];
  return builtIns
    .faultsOf(POD_SPEC, spec, path)
    .concat(
      resource.group === 'apps' ? selectorFaults(resource) : [],
      resource.group === 'batch' ? restartFaults(spec, path) : [],
      mountFaults(resource, spec, path),
    );
}

function selectorFaults({ body }: Resource): Fault[] {
  const wanted = mappingAt(body, 'spec', 'selector', 'matchLabels');
  const labels = mappingAt(body, 'spec', 'template', 'metadata', 'labels');
  const key = Object.keys(wanted).find(
    (key) => !Object.hasOwn(labels, key) || (labels[key] ?? '') !== (wanted[key] ?? ''),
  );
  if (key === undefined) return [];
  const path = ['spec', 'template', 'metadata', 'labels', key];
  const hints = [`give it the value of ${formatPath(['spec', 'selector', 'matchLabels', key])}`];
  if (childOf(labels, key) === undefined) return [{ ...missingField(path), hints }];
  return [faultAt('invalid-field', path, 'does not match the selector', { hints })];
}

function restartFaults(spec: Mapping, podSpec: Path): Fault[] {
  const path = [...podSpec, 'restartPolicy'];
  const hints = ['write "restartPolicy: Never" or "restartPolicy: OnFailure"'];
  if (!spec.restartPolicy) return [{ ...missingField(path), hints }];
  return spec.restartPolicy === 'Always'
    ? [faultAt('invalid-field', path, 'cannot be Always in a Job', { hints })]
    : [];
}

/** Doubtful, since a webhook may add the volume. */
function mountFaults({ body }: Resource, spec: Mapping, podSpec: Path): Fault[] {
  const mounts = [
    ...select(spec, 'containers[].volumeMounts[].name'),
    ...select(spec, 'initContainers[].volumeMounts[].name'),
  ];
  if (mounts.length === 0) return [];
  const among = [
    listAt(spec, 'volumes').flatMap((volume) => stringAt(volume, 'name') ?? []),
    listAt(body, 'spec', 'volumeClaimTemplates').flatMap((claim) => stringAt(claim, 'metadata', 'name') ?? []),
  ].flat();
  const volumes = new Set(among);
  return mounts.flatMap(({ value: written, path }) => {
    if (typeof written !== 'string' || written === '' || volumes.has(written)) return [];
    const more = { doubtful: true, choice: { written, among }, hints: ['the name must be one of those under volumes'] };
    return faultAt('invalid-field', [...podSpec, ...path], 'names no volume of the pod', more);
  });
}
