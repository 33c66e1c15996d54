import type { Pack } from './pack.ts';

export const packs: readonly Pack[] = [];
