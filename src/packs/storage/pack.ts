import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { groupBy } from '../../manifest/group-by.ts';
import { at, label, type Resource } from '../../manifest/resource.ts';
import { generatedClaims } from '../awx/claims.ts';
import type { Inventory } from '../inventory.ts';
import type { Link } from '../link.ts';
import type { Pack } from '../pack.ts';
import { checkClasses } from './check-classes.ts';
import { checkVolumes } from './check-volumes.ts';
import { type Claim, writtenClaims } from './claims.ts';
import { Volumes } from './volumes.ts';

/** Whether each claim will find storage. */
export const storage: Pack = { name: 'storage', kinds: [], links: [volumesFirst], checks: [check] };

function claimsOf(inventory: Inventory): Claim[] {
  return [...writtenClaims(inventory), ...generatedClaims(inventory)];
}

function* check(inventory: Inventory): Iterable<Diagnostic> {
  const claims = claimsOf(inventory);
  const volumes = new Volumes(inventory);
  yield* checkClasses(claims, volumes, inventory);
  yield* checkVolumes(claims, volumes);
}

function* volumesFirst(inventory: Inventory): Iterable<Link> {
  const volumes = new Volumes(inventory);
  if (volumes.all.length === 0) return;
  for (const [first, claims] of groupBy(claimsOf(inventory), (claim) => volumes.candidatesFor(claim)[0])) {
    if (!first) continue;
    const [claim] = claims as [Claim];
    const after = [...new Set<Resource>(claims.map(({ owner }) => owner))];
    const reason = {
      text: `${claim.title} binds to a static volume such as ${label(first)}`,
      where: at(claim.owner, claim.classPath),
    };
    yield { before: volumes.candidatesFor(claim), after, order: 'exists', rank: 'required', reason };
  }
}
