#!/usr/bin/env node
import { useCodeCache } from './code-cache.ts';

useCodeCache(require, __dirname);
require('./program.cjs');
