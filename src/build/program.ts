import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

export const PROGRAM_FILE = 'program.js';
const CACHE_FILE = `program-${process.version}-${process.arch}.cache`;

interface Program {
  run(): void;
  /** Stores the bytecode of all that has run so far. Only the build does this: the sidecar's root is read-only. */
  saveCache(): void;
}

/** The bundled command line, compiled with V8's code cache if there is one that fits. */
export function loadProgram(dist: string): Program {
  const filename = join(dist, PROGRAM_FILE);
  const cachePath = join(dist, CACHE_FILE);
  const source = readFileSync(filename);
  const wrapped = `(function (require, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename, cachedData: cachedDataFor(source, cachePath) });
  return {
    run: () => script.runInThisContext()(createRequire(filename), dist),
    saveCache: () => writeFileSync(cachePath, Buffer.concat([source, script.createCachedData()])),
  };
}

/** V8 compares only the source's length, and would run stale bytecode. So the file starts with its own source. */
function cachedDataFor(source: Buffer, cachePath: string): Buffer | undefined {
  try {
    const cache = readFileSync(cachePath);
    return cache.subarray(0, source.length).equals(source) ? cache.subarray(source.length) : undefined;
  } catch {
    return undefined;
  }
}
