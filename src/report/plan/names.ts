import { groupBy } from '../../manifest/group-by.ts';
import { label, type Resource } from '../../manifest/resource.ts';

export type NameOf = (resource: Resource) => string;

/** Every way to name an object, shortest first. `explain` takes each of them. */
export function spellingsOf(resource: Resource): string[] {
  const { kind, group, namespace, name } = resource;
  const place = namespace ? `${namespace}/${name}` : name;
  return [
    label(resource),
    `${kind}/${place}`,
    ...(group ? [`${kind}.${group}/${name}`, `${kind}.${group}/${place}`] : []),
  ];
}

/** Names each object `Kind/name`, with its namespace or group only where another object needs telling apart. */
export function shortestNames(resources: readonly Resource[]): NameOf {
  const users = groupBy(
    resources.flatMap((resource) => [...new Set(spellingsOf(resource))]),
    (spelling) => spelling,
  );
  return (resource) => spellingsOf(resource).find((spelling) => users.get(spelling)?.length === 1) ?? label(resource);
}
