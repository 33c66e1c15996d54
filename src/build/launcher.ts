#!/usr/bin/env node
import { loadProgram } from './program.ts';

loadProgram(__dirname).run();
