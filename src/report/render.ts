import { SYNC_OPTIONS, SYNC_WAVE } from '../argocd/annotations.ts';
import type { Plan } from '../checks/plan.ts';
import { toJson } from '../manifest/json.ts';
import { toYamlStream } from '../manifest/print.ts';
import type { Resource } from '../manifest/resource.ts';
import { type Mapping, mappingAt } from '../manifest/value.ts';

/** The annotations that an object must gain or change. Most objects have none. */
export function annotationChanges({ schedule, options }: Plan, resource: Resource): Record<string, string> {
  const changes: Record<string, string> = {};
  const placement = schedule.placements.get(resource);
  if (placement && placement.wave !== (placement.written ?? 0)) changes[SYNC_WAVE] = String(placement.wave);
  const chosen = options.get(resource);
  if (chosen?.added.length) changes[SYNC_OPTIONS] = chosen.all.join(',');
  return changes;
}

/** The finished objects, in input order. */
export function renderedObjects(plan: Plan): Mapping[] {
  return plan.inventory.resources.map((resource) => {
    const changes = annotationChanges(plan, resource);
    if (Object.keys(changes).length === 0) return resource.body;
    const metadata = mappingAt(resource.body, 'metadata');
    const annotations = { ...mappingAt(metadata, 'annotations'), ...changes };
    return { ...resource.body, metadata: { ...metadata, annotations } };
  });
}

export function printObjects(objects: readonly Mapping[], format: 'yaml' | 'json'): string {
  return format === 'yaml' ? toYamlStream(objects) : objects.map((object) => `${toJson(object)}\n`).join('');
}
