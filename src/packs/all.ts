import { awx } from './awx/pack.ts';
import { camelK } from './camel-k/pack.ts';
import { clusterApi } from './cluster-api/pack.ts';
import { olm } from './olm/pack.ts';
import type { Pack } from './pack.ts';

export const packs: readonly Pack[] = [olm, camelK, awx, clusterApi];
