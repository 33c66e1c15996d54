import { addTo, groupBy } from '../manifest/group-by.ts';
import { componentsOf } from './components.ts';
import { compareEdges, type Edge, type Node } from './graph.ts';

/** How many edges may be searched to untangle one set of conflicts. Past that, all that are left give way. */
const SEARCH_BUDGET = 3_000_000;

/** Edges can all hold unless a cycle has a gap in it. These are the edges of each component that has such a cycle. */
export function knotsIn(edges: readonly Edge[]): Edge[][] {
  if (!edges.some(({ gap }) => gap === 1)) return [];
  const components = componentsOf(edges);
  const inner = edges.filter(({ from, to }) => components.get(from) === components.get(to));
  return [...groupBy(inner, ({ from }) => components.get(from)).values()].filter((knot) =>
    knot.some(({ gap }) => gap === 1),
  );
}

/** One short cycle of a knot, in order. */
export function cycleIn(knot: readonly Edge[]): Edge[] {
  const sorted = knot.toSorted(compareEdges);
  const closing = sorted.find(({ gap }) => gap === 1) as Edge;
  const outgoing = groupBy(sorted, ({ from }) => from);
  const arrivals = new Map<Node, Edge>([[closing.to, closing]]);
  for (const node of arrivals.keys()) {
    for (const edge of outgoing.get(node) ?? []) if (!arrivals.has(edge.to)) arrivals.set(edge.to, edge);
  }
  const cycle: Edge[] = [];
  for (let edge = arrivals.get(closing.from) as Edge; edge !== closing; edge = arrivals.get(edge.from) as Edge)
    cycle.push(edge);
  return [closing, ...cycle.reverse()];
}

/** `kept`, and as many of the weaker `candidates` as fit beside it. */
export function admit(kept: readonly Edge[], candidates: readonly Edge[]): readonly Edge[] {
  if (candidates.length === 0) return kept;
  const all = kept.concat(candidates);
  const knots = knotsIn(all);
  if (knots.length === 0) return all;
  const isCandidate = new Set(candidates);
  const refused = new Set<Edge>();
  for (const knot of knots) {
    const budget = { edges: SEARCH_BUDGET / knots.length + knot.length };
    const outgoing = groupBy(
      knot.filter((edge) => !isCandidate.has(edge)),
      ({ from }) => from,
    );
    for (const edge of knot.filter((member) => isCandidate.has(member)).sort(compareEdges)) {
      if (budget.edges <= 0 || closesCycle(edge, outgoing, budget)) refused.add(edge);
      else addTo(outgoing, edge.from, edge);
    }
  }
  return all.filter((edge) => !refused.has(edge));
}

function closesCycle(edge: Edge, outgoing: ReadonlyMap<Node, readonly Edge[]>, budget: { edges: number }): boolean {
  // For each node reached, whether some way there has a gap.
  const gaps = new Map<Node, number>([[edge.to, edge.gap]]);
  const pending = [edge.to];
  for (const node of pending) {
    for (const next of outgoing.get(node) ?? []) {
      budget.edges--;
      const gap = Math.max(next.gap, gaps.get(node) as number);
      if (gap <= (gaps.get(next.to) ?? -1)) continue;
      gaps.set(next.to, gap);
      pending.push(next.to);
    }
  }
  return gaps.get(edge.from) === 1;
}
