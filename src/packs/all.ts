import { awx } from './awx/pack.ts';
import { azure } from './azure/pack.ts';
import { camelK } from './camel-k/pack.ts';
import { clusterApi } from './cluster-api/pack.ts';
import { k3s } from './k3s/pack.ts';
import { olm } from './olm/pack.ts';
import type { Pack } from './pack.ts';
import { proxmox } from './proxmox/pack.ts';
import { storage } from './storage/pack.ts';

export const packs: readonly Pack[] = [olm, camelK, awx, clusterApi, azure, proxmox, k3s, storage];
