import type { Command } from '../command.ts';
import { cmpGenerate } from './cmp-generate.ts';
import { cmpParameters } from './cmp-parameters.ts';
import { render } from './render.ts';

/** What runs once for each app. The build makes a program of these alone, which starts faster. */
export const commands: readonly Command[] = [render, cmpGenerate, cmpParameters];
