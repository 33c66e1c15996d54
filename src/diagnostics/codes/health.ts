import type { CodeTable } from '../entry.ts';

export const healthCodes = {} as const satisfies CodeTable;
