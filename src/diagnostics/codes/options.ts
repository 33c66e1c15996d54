import type { CodeTable } from '../entry.ts';

export const optionsCodes = {} as const satisfies CodeTable;
