import { groupBy } from '../manifest/group-by.ts';
import type { Link } from '../packs/link.ts';
import { admit } from './conflicts.ts';
import { type Edge, edgesOf, type Node, type Nodes } from './graph.ts';

/**
 * Adds the inferred links to the firm edges, inside each level. What must merely exist goes in first, so that a gate
 * never leaves an object waiting in an earlier wave than something it refers to.
 */
export function admitGates(
  nodes: Nodes,
  firm: readonly Edge[],
  inferred: readonly Link[],
  neverAwaited: readonly Node[],
): readonly Edge[] {
  const tier = (isReady: boolean, isGuess: boolean): Edge[] => {
    const links = inferred.filter(({ order, guess = false }) => (order === 'ready') === isReady && guess === isGuess);
    return edgesOf(links, nodes, ({ level }) => level);
  };
  let edges = admit(
    firm.filter(({ from, to }) => from.level === to.level),
    tier(false, false),
  );
  // To wait for anything that cannot come before an address is to wait for the address.
  for (const node of reachableFrom(neverAwaited, edges)) node.staysLast = true;
  for (const candidates of [tier(true, false), tier(true, true), tier(false, true)]) {
    edges = admit(
      edges,
      candidates.filter(({ from }) => !from.staysLast),
    );
  }
  return edges;
}

function reachableFrom(origins: readonly Node[], edges: readonly Edge[]): Set<Node> {
  const outgoing = groupBy(edges, ({ from }) => from);
  const reached = new Set(origins);
  for (const node of reached) for (const { to } of outgoing.get(node) ?? []) reached.add(to);
  return reached;
}
