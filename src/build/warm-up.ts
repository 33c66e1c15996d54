// Runs what must start fast, and keeps its bytecode. What the commands print does not matter.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compile, useCodeCache } from './code-cache.ts';

const COMMANDS = {
  'render.cjs': ['render examples/camel-k', 'render examples/plain --output json', 'render src/build/warm-up.yaml'],
  'program.cjs': ['plan examples/camel-k', 'check examples/awx'],
};

const dist = process.argv[2] as string;
const assets = useCodeCache(createRequire(import.meta.url), dist);
for (const [file, commands] of Object.entries(COMMANDS)) {
  const program = compile(join(dist, file));
  for (const command of commands) {
    process.argv.splice(2, Infinity, ...command.split(' '));
    setImmediate(() => program.run({ exports: {} }));
    await once(process, 'beforeExit');
  }
  program.saveCache();
}
for (const compiled of assets) compiled.saveCache();
process.exitCode = 0;
