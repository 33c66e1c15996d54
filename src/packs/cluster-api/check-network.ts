import { type Diagnostic, diagnose } from '../../diagnostics/diagnostic.ts';
import type { Where } from '../../diagnostics/place.ts';
import { atValue, label, type Resource } from '../../manifest/resource.ts';
import { type Selected, select } from '../../manifest/select.ts';
import type { Inventory } from '../inventory.ts';
import { CLUSTER } from './kinds.ts';
import { refusedInBundles } from './severity.ts';
import { overlaps, parseSpan, type Span } from './spans.ts';

/** A span that an object sets aside. `use` says for what, as in "the pod network 10.42.0.0/16". */
export interface Claim extends Span {
  readonly holder: Resource;
  readonly use: string;
  readonly where: Where;
}

export interface Claims {
  readonly claims: Claim[];
  /** A finding for each text that is not a span. */
  readonly faults: Diagnostic[];
}

function claimsAt(holder: Resource, pattern: string, use: string): Claims {
  return readClaims(holder, select(holder.body, pattern), use);
}

export function readClaims(holder: Resource, written: readonly Selected[], use: string): Claims {
  const result: Claims = { claims: [], faults: [] };
  for (const { value, path } of written) {
    if (typeof value !== 'string' || value === '') continue;
    const [span, where] = [parseSpan(value), atValue(holder, path)];
    if (span) result.claims.push({ ...span, holder, use: `${use} ${value}`, where });
    else result.faults.push(unreadable(holder, value, where));
  }
  return result;
}

/** None where the host is a name. */
export function endpointOf(infrastructure: Resource): Claim | undefined {
  return claimsAt(infrastructure, 'spec.controlPlaneEndpoint.host', 'the virtual IP').claims[0];
}

export function unreadable(holder: Resource, text: string, where: Where): Diagnostic {
  const message = `${label(holder)} has "${text}" where an address belongs`;
  return diagnose('invalid-address', message, { where, severity: refusedInBundles(holder) });
}

export function conflict(first: Claim, second: Claim, severity = refusedInBundles(second.holder)): Diagnostic {
  const other = first.holder === second.holder ? first.use : `${first.use} of ${label(first.holder)}`;
  return diagnose('address-conflict', `${second.use} of ${label(second.holder)} overlaps ${other}`, {
    where: second.where,
    related: [{ text: `${first.use} is set here`, where: first.where }],
    severity,
  });
}

export function joinClaims(...all: readonly Claims[]): Claims {
  return { claims: all.flatMap(({ claims }) => claims), faults: all.flatMap(({ faults }) => faults) };
}

export function clusterNetworks(cluster: Resource): Claims {
  return joinClaims(
    claimsAt(cluster, 'spec.clusterNetwork.pods.cidrBlocks[]', 'the pod network'),
    claimsAt(cluster, 'spec.clusterNetwork.services.cidrBlocks[]', 'the service network'),
  );
}

export function* checkClusterNetworks(inventory: Inventory): Iterable<Diagnostic> {
  for (const { claims, faults } of inventory.ofKind(CLUSTER).map(clusterNetworks)) {
    yield* faults;
    for (const [first, second] of overlaps(claims)) yield conflict(first, second);
  }
}
