import { join } from 'node:path';
import { PACKAGE_ROOT } from '../host/assets.ts';
import { buildAppValidators } from './app-validators.ts';
import { buildBuiltInSchemas } from './built-in-schemas.ts';
import { bundle } from './bundle.ts';

const dist = join(PACKAGE_ROOT, 'dist');
await Promise.all([bundle(dist), buildAppValidators(dist), buildBuiltInSchemas(dist)]);
