import type { CodeTable } from '../entry.ts';

export const clustersCodes = {} as const satisfies CodeTable;
