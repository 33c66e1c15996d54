import { groupBy } from '../manifest/group-by.ts';
import { componentsOf } from './components.ts';
import { blame, type Edge, type Node } from './graph.ts';

type Bound = (node: Node) => number;

/** Longest paths through a set of edges, forwards and backwards. */
export class Paths {
  /** Topological. */
  private readonly order: readonly Node[];
  private readonly outgoing: ReadonlyMap<Node, readonly Edge[]>;
  private readonly incoming: ReadonlyMap<Node, readonly Edge[]>;

  constructor(edges: readonly Edge[]) {
    this.order = [...componentsOf(edges).keys()].reverse();
    this.outgoing = groupBy(edges, ({ from }) => from);
    this.incoming = groupBy(edges, ({ to }) => to);
  }

  /** Whether a later wave waits for this node. */
  gates(node: Node): boolean {
    return this.outgoing.get(node)?.some(({ gap }) => gap === 1) ?? false;
  }

  /** Raises each step as little as its edges ask, but never past its ceiling. */
  pushForward(ceiling: Bound = () => Number.POSITIVE_INFINITY): void {
    settle(this.order, (node, revisit) => {
      for (const edge of this.outgoing.get(node) ?? []) {
        const step = Math.min(node.step + edge.gap, ceiling(edge.to));
        if (step <= edge.to.step) continue;
        edge.to.step = step;
        blame(edge.to, edge);
        revisit(edge.to);
      }
    });
  }

  /** How late each node could be, if none may pass its ceiling. It is never earlier than the node is now. */
  latest(ceiling: Bound): Bound {
    const lowered = new Map<Node, number>();
    const latest: Bound = (node) => lowered.get(node) ?? ceiling(node);
    settle(this.order.toReversed(), (node, revisit) => {
      for (const { from, gap } of this.incoming.get(node) ?? []) {
        const step = Math.max(latest(node) - gap, from.step);
        if (step >= latest(from)) continue;
        lowered.set(from, step);
        revisit(from);
      }
    });
    return latest;
  }
}

/** Visits each node in order. Only inside a cycle is one changed after its turn, and then it is visited again. */
function settle(order: readonly Node[], visit: (node: Node, revisit: (changed: Node) => void) => void): void {
  const visited = new Set<Node>();
  const pending: Node[] = [];
  const revisit = (changed: Node): void => {
    if (visited.has(changed)) pending.push(changed);
  };
  for (const next of order) {
    visited.add(next);
    for (let node: Node | undefined = next; node; node = pending.pop()) visit(node, revisit);
  }
}
