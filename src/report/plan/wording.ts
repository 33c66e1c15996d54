import type { Phase } from '../../argocd/phases.ts';
import type { Verdict } from '../../checks/waits.ts';
import type { Resource } from '../../manifest/resource.ts';
import type { Schedule } from '../../order/schedule-types.ts';
import type { Link } from '../../packs/link.ts';
import { counted } from '../terminal.ts';
import { type NameOf, someNames } from './names.ts';

/** Each verdict on a wait, as a tag and as a sentence. */
export const VERDICTS: Readonly<Record<Verdict, { readonly tag: string; readonly meaning: string }>> = {
  real: { tag: 'real wait', meaning: 'Argo CD waits here until the wave is healthy.' },
  'needs-checks': {
    tag: 'needs checks',
    meaning: 'The wait is real once the output of "wavesmith health emit" is installed.',
  },
  unreliable: {
    tag: 'unreliable wait',
    meaning: 'The wait is not real: it rests on a kind with no health check, or a wrong one.',
  },
  'order-only': { tag: 'order only', meaning: 'Nothing here has a health, so the wave only orders the applies.' },
  'not-awaited': { tag: 'not awaited', meaning: 'Argo CD does not wait for this wave.' },
};

export function waveTitle(phase: Phase, number: number): string {
  if (phase === 'Skip') return 'Never applied';
  return phase === 'Sync' ? `Wave ${number}` : `${phase} wave ${number}`;
}

export function headline({ waves, placements }: Schedule): string {
  const applied = waves.filter(({ phase }) => phase !== 'Skip');
  return `${counted(placements.size, 'object')} in ${counted(applied.length, 'wave')}`;
}

/** How an object stands to the one that decided its wave: `after Subscription/camel-k`. */
export function relationToCause({ placements }: Schedule, resource: Resource, nameOf: NameOf): string | undefined {
  const own = placements.get(resource);
  const other = own?.cause?.other;
  if (!own || !other) return undefined;
  const gap = own.wave - (placements.get(other)?.wave ?? own.wave);
  return `${gap > 0 ? 'after' : gap < 0 ? 'before' : 'with'} ${nameOf(other)}`;
}

const ORDERS = { ready: 'healthy before', exists: 'not later than', together: 'in one wave with' };

export function constraintOf({ before, after, order }: Link, nameOf: NameOf): string {
  return `${someNames(before, nameOf)} ${ORDERS[order]} ${someNames(after, nameOf)}`;
}
