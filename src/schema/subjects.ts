import { annotationItems, SYNC_OPTIONS } from '../argocd/annotations.ts';
import { phaseOf } from '../argocd/phases.ts';
import { identify, originUnder, type Resource } from '../manifest/resource.ts';
import { select } from '../manifest/select.ts';
import { isMapping, stringAt } from '../manifest/value.ts';
import type { Inventory } from '../packs/inventory.ts';

/** An object to validate, with how it reaches the cluster. */
export interface Subject {
  readonly resource: Resource;
  /** The object that holds it in a field. An operator completes such an object, and applies it. */
  readonly holder?: Resource;
  /** The option that makes an unknown field fatal: one drops it in silence, and the other refuses it. */
  readonly strictOption?: 'Replace=true' | 'ServerSideApply=true';
  /** The user asked for a server-side apply, as one does to change a few fields of a live object. */
  readonly mayBePartial: boolean;
  /** It has `Validate=false`. */
  readonly unchecked: boolean;
}

const STRICT_OPTIONS = ['Replace=true', 'ServerSideApply=true'] as const;

/** Every object that Argo CD will apply, and each object that a pack says is embedded in one. */
export function subjectsOf(inventory: Inventory, optionsOf: (resource: Resource) => readonly string[]): Subject[] {
  const subjects: Subject[] = [];
  for (const resource of inventory.resources) {
    if (phaseOf(resource) === 'Skip') continue;
    const options = optionsOf(resource).filter(
      (option, _, all) => option !== 'ServerSideApply=true' || !all.includes('ServerSideApply=false'),
    );
    const strictOption = STRICT_OPTIONS.find((option) => options.includes(option));
    const subject: Subject = {
      resource,
      strictOption,
      mayBePartial:
        strictOption === 'ServerSideApply=true' && annotationItems(resource, SYNC_OPTIONS).includes(strictOption),
      unchecked: options.includes('Validate=false'),
    };
    subjects.push(subject);
    for (const inner of embeddedIn(resource, inventory)) {
      subjects.push({ ...subject, resource: inner, holder: resource });
    }
  }
  return subjects;
}

function embeddedIn(holder: Resource, inventory: Inventory): Resource[] {
  return (inventory.trait(holder, 'embeds') ?? [])
    .flatMap((pattern) => select(holder.body, pattern))
    .flatMap(({ value, path }) =>
      isMapping(value) && stringAt(value, 'apiVersion') && stringAt(value, 'kind')
        ? identify({ body: value, origin: originUnder(holder.origin, path) }, '')
        : [],
    );
}
