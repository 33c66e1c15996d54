import type { CodeTable } from '../entry.ts';

export const schemaCodes = {} as const satisfies CodeTable;
