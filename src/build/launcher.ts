#!/usr/bin/env node
import { useCodeCache } from './code-cache.ts';

useCodeCache(require, __dirname);
if (['render', 'cmp'].includes(process.argv[2] ?? '')) require('./render.cjs');
else require('./program.cjs');
