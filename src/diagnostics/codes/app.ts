import type { CodeTable } from '../entry.ts';

export const appCodes = {} as const satisfies CodeTable;
