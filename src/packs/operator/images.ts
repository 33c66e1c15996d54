import type { Manifest } from '../../manifest/resource.ts';
import { select } from '../../manifest/select.ts';
import { type Mapping, type Path, stringAt } from '../../manifest/value.ts';

export interface Image {
  readonly registry: string;
  /** Without the registry. */
  readonly repository: string;
  /** The tag and the digest, each with the `:` or `@` before it. */
  readonly suffix: string;
}

/** Reads a reference as a container runtime does, so that `redis` is `docker.io/library/redis`. */
export function parseImage(reference: string): Image {
  const parts = reference.split('/');
  const last = parts.pop() as string;
  const name = last.split(/[:@]/)[0] as string;
  const registry = /[.:]|^localhost$/.test(parts[0] ?? '') ? (parts.shift() as string) : 'docker.io';
  if (registry === 'docker.io' && parts.length === 0) parts.push('library');
  return { registry, repository: [...parts, name].join('/'), suffix: last.slice(name.length) };
}

/** The last part of the repository, which a mirror leaves alone. */
export function imageName(reference: string): string {
  return parseImage(reference).repository.split('/').pop() as string;
}

export function imageTag(reference: string): string | undefined {
  return parseImage(reference).suffix.match(/^:([^@]+)/)?.[1];
}

export interface Container {
  readonly spec: Mapping;
  readonly image: string;
  readonly path: Path;
}

const CONTAINERS = ['spec', 'spec.template.spec', 'spec.jobTemplate.spec.template.spec'].flatMap((pod) => [
  `${pod}.initContainers[]`,
  `${pod}.containers[]`,
]);

export function containersOf({ body }: Manifest): Container[] {
  const containers: Container[] = [];
  for (const pattern of CONTAINERS) {
    for (const { value, path } of select(body, pattern)) {
      const image = stringAt(value, 'image');
      if (image) containers.push({ spec: value as Mapping, image, path });
    }
  }
  return containers;
}
