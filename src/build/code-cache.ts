import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

interface Compiled {
  /** Runs the file as a CommonJS module. */
  run(module: { exports: unknown }): void;
  /** Stores the bytecode of all that has run so far. Only the build does this: the sidecar's root is read-only. */
  saveCache(): void;
}

/** Makes `require` use V8's code cache for the `.cjs` files under a folder. Returns the list of those it loads. */
export function useCodeCache(load: NodeJS.Require, folder: string): Compiled[] {
  const loaded: Compiled[] = [];
  const loadPlainly = load.extensions['.js'];
  load.extensions['.cjs'] = (module, filename) => {
    if (!filename.startsWith(folder)) return loadPlainly(module, filename);
    const compiled = compile(filename);
    loaded.push(compiled);
    compiled.run(module);
  };
  return loaded;
}

export function compile(filename: string): Compiled {
  const cachePath = `${filename}.${process.version}-${process.arch}.cache`;
  const source = readFileSync(filename);
  const wrapped = `(function (module, exports, require, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename, cachedData: cachedDataFor(source, cachePath) });
  return {
    run: (module) => script.runInThisContext()(module, module.exports, createRequire(filename), dirname(filename)),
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
