import type { Pack } from '../pack.ts';
import { rules } from './rules.ts';

export const camelK: Pack = { name: 'camel-k', kinds: rules };
