import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { groupBy } from '../../manifest/group-by.ts';
import { at } from '../../manifest/resource.ts';
import { type Mapping, numberAt, stringAt } from '../../manifest/value.ts';
import { type Allocation, conflict } from '../cluster-api/allocations.ts';
import { MACHINE_SPEC } from '../cluster-api/references.ts';
import { overlaps, single, sizeOf, without } from '../cluster-api/spans.ts';
import { checkCapacity } from './capacity.ts';
import type { MachineGroup } from './machine-groups.ts';

/** Groups may share one range on purpose. A range that is partly another's is a slip. */
export function* checkVmIds(groups: readonly MachineGroup[]): Iterable<Diagnostic> {
  const ranged = groups.flatMap((group) => idRange(group).map((range) => ({ range, group })));
  // Other credentials may mean another Proxmox, with ids of its own.
  for (const peers of groupBy(ranged, ({ group }) => serverOf(group)).values()) {
    const ranges: Allocation[] = [];
    const vmTemplates = peers.flatMap(({ group }) => idAt(group.vm, 'templateID') ?? []).map(single);
    for (const sharers of groupBy(peers, ({ range }) => range.use).values()) {
      const { range } = sharers[0] as (typeof sharers)[number];
      const users = sharers.map(({ group }) => group);
      ranges.push(range);
      const free = sizeOf(without([range], vmTemplates));
      const use = free < sizeOf([range]) ? `${range.use}, which holds a VM template,` : range.use;
      yield* checkCapacity({ ...range, use }, free, users);
    }
    for (const [first, second] of overlaps(ranges)) yield conflict(first, second);
  }
}

function idRange({ template, vm }: MachineGroup): Allocation[] {
  const [first, last] = ['start', 'end'].map((key) => idAt(vm, 'vmIDRange', key));
  if (first === undefined || last === undefined) return [];
  const where = at(template, [...MACHINE_SPEC, 'vmIDRange']);
  return [{ first, last, holder: template, use: `the VM id range ${first}-${last}`, where }];
}

function idAt(vm: Mapping, ...path: string[]): bigint | undefined {
  const id = numberAt(vm, ...path);
  return id !== undefined && Number.isInteger(id) ? BigInt(id) : undefined;
}

function serverOf({ owner, site }: MachineGroup): string {
  return `${owner.namespace}/${stringAt(site?.body, 'spec', 'credentialsRef', 'name')}`;
}
