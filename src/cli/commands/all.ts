import type { Command } from '../command.ts';
import { check } from './check.ts';
import { render } from './render.ts';

export const commands: readonly Command[] = [render, check];
