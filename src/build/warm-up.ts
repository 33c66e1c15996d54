// Runs what must start fast, and keeps its bytecode. What the commands print does not matter.
import { once } from 'node:events';
import { loadProgram } from './program.ts';

const COMMANDS = ['render examples/camel-k', 'render examples/awx --output json'];

const program = loadProgram(process.argv[2] as string);
for (const command of COMMANDS) {
  process.argv.splice(2, Infinity, ...command.split(' '));
  setImmediate(program.run);
  await once(process, 'beforeExit');
}
program.saveCache();
process.exitCode = 0;
