import { groupBy } from '../manifest/group-by.ts';
import type { Node } from './graph.ts';

/**
 * The number of the first wave of each level. A level that was split takes the gap above it or below it, whichever
 * changes fewer written numbers, and pushes later levels only as far as it must.
 */
export function numberLevels(nodes: readonly Node[]): Map<number, number> {
  const levels = [...groupBy(nodes, ({ level }) => level)].sort(([a], [b]) => a - b);
  const starts = new Map<number, number>();
  let firstFree = Number.NEGATIVE_INFINITY;
  for (const [index, [level, members]] of levels.entries()) {
    const lastStep = members.reduce((last, { step }) => Math.max(last, step), 0);
    const [nextLevel = Number.POSITIVE_INFINITY, nextMembers = []] = levels[index + 1] ?? [];
    const keepers = groupBy(members.filter(isWhereWritten), ({ step }) => step);
    const nextKeepers = nextMembers.filter(isWhereWritten).length;
    const numbersKept = (start: number): number =>
      (keepers.get(level - start)?.length ?? 0) + (start + lastStep < nextLevel ? nextKeepers : 0);

    let best = Math.max(level, firstFree);
    for (let start = best - 1; start >= Math.max(firstFree, level - lastStep); start--) {
      if (numbersKept(start) > numbersKept(best)) best = start;
    }
    starts.set(level, best);
    firstFree = best + lastStep + 1;
  }
  return starts;
}

function isWhereWritten({ written, level }: Node): boolean {
  return written === level;
}
