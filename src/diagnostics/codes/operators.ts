import type { CodeTable } from '../entry.ts';

export const operatorsCodes = {} as const satisfies CodeTable;
