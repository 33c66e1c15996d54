import type { CodeTable } from '../entry.ts';

export const annotateCodes = {} as const satisfies CodeTable;
