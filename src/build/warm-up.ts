// Runs what must start fast, and keeps its bytecode. What the commands print does not matter.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compile, useCodeCache } from './code-cache.ts';

const COMMANDS = [
  'render examples/camel-k',
  'render examples/awx --output json',
  'render examples/plain',
  'render src/build/warm-up.yaml',
];

const dist = process.argv[2] as string;
const program = compile(join(dist, 'program.cjs'));
const assets = useCodeCache(createRequire(import.meta.url), dist);
for (const command of COMMANDS) {
  process.argv.splice(2, Infinity, ...command.split(' '));
  setImmediate(() => program.run({ exports: {} }));
  await once(process, 'beforeExit');
}
for (const compiled of [program, ...assets]) compiled.saveCache();
process.exitCode = 0;
