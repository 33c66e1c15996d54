import type { Pack } from '../pack.ts';
import { checkAwx } from './check.ts';
import { rules } from './rules.ts';

export const awx: Pack = { name: 'awx', kinds: rules, checks: [checkAwx] };
