import type { Pack } from '../pack.ts';
import { provisionRules } from './provisions.ts';
import { rules } from './rules.ts';

export const olm: Pack = { name: 'olm', kinds: [...rules, ...provisionRules()] };
