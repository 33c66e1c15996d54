import type { Bundle } from './bundle.ts';

export const bundles: readonly Bundle[] = [];
