import type { Pack } from '../pack.ts';
import { rules } from './rules.ts';

export const awx: Pack = { name: 'awx', kinds: rules };
