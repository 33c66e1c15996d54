import { aks } from './aks/bundle.ts';
import { awx } from './awx/bundle.ts';
import type { Bundle } from './bundle.ts';
import { camelK } from './camel-k/bundle.ts';
import { k3sProxmox } from './k3s-proxmox/bundle.ts';

export const bundles: readonly Bundle[] = [camelK, awx, aks, k3sProxmox];
