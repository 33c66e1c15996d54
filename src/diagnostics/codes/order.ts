import type { CodeTable } from '../entry.ts';

export const orderCodes = {} as const satisfies CodeTable;
