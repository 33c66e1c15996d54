import { awx } from './awx/bundle.ts';
import type { Bundle } from './bundle.ts';
import { camelK } from './camel-k/bundle.ts';

export const bundles: readonly Bundle[] = [camelK, awx];
