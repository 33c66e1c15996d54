import { writtenWave } from '../argocd/annotations.ts';
import { PHASES, phaseOf } from '../argocd/phases.ts';
import { groupBy } from '../manifest/group-by.ts';
import type { Inventory } from '../packs/inventory.ts';
import type { Schedule } from './schedule-types.ts';

export function scheduleAsWritten({ resources }: Inventory): Schedule {
  const placements = new Map(
    resources.map((r) => [r, { phase: phaseOf(r), wave: writtenWave(r) ?? 0, written: writtenWave(r) }]),
  );
  const waves = PHASES.flatMap((phase) =>
    [
      ...groupBy(
        resources.filter((r) => phaseOf(r) === phase),
        (r) => writtenWave(r) ?? 0,
      ),
    ]
      .sort(([a], [b]) => a - b)
      .map(([number, members]) => ({ phase, number, resources: members, awaited: true, gates: [] })),
  );
  return { waves, placements, links: [], concessions: [] };
}
