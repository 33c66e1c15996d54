import { groupBy } from '../manifest/group-by.ts';
import type { Node } from './graph.ts';

type Level = readonly [number: number, members: readonly Node[]];

/**
 * The number of the first wave of each level. A level that was split takes the gap above it or below it, whichever
 * changes fewer numbers, and pushes later levels only as far as it must.
 */
export function numberLevels(nodes: readonly Node[]): Map<number, number> {
  const levels = [...groupBy(nodes, ({ level }) => level)].sort(([a], [b]) => a - b);
  const pushCosts = pushCostsOf(levels);
  const starts = new Map<number, number>();
  let firstFree = Number.NEGATIVE_INFINITY;
  for (const [index, [level, members]] of levels.entries()) {
    const lastStep = members.reduce((last, { step }) => Math.max(last, step), 0);
    const [nextLevel = Number.POSITIVE_INFINITY] = levels[index + 1] ?? [];
    const keepers = groupBy(
      members.filter(({ written }) => written === level),
      ({ step }) => step,
    );
    // The half breaks a tie in favour of leaving later levels alone.
    const numbersKept = (start: number): number =>
      (keepers.get(level - start)?.length ?? 0) +
      (start + lastStep < nextLevel ? (pushCosts[index + 1] ?? 0) + 0.5 : 0);

    let best = Math.max(level, firstFree);
    for (let start = best - 1; start >= Math.max(firstFree, level - lastStep); start--) {
      if (numbersKept(start) > numbersKept(best)) best = start;
    }
    starts.set(level, best);
    firstFree = best + lastStep + 1;
  }
  return starts;
}

/** How many objects change their number if a level is pushed on, with the levels that follow it without a gap. */
function pushCostsOf(levels: readonly Level[]): number[] {
  const costs = levels.map(([level, members]) => members.filter(({ written = 0 }) => written === level).length);
  for (let index = levels.length - 2; index >= 0; index--) {
    const [[level], [next]] = [levels[index], levels[index + 1]] as [Level, Level];
    if (next === level + 1) (costs[index] as number) += costs[index + 1] as number;
  }
  return costs;
}
