import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { compile } from '../../src/build/code-cache.ts';
import { folderWith } from '../support/files.ts';

vi.mock('node:vm', { spy: true });

describe('the code cache', () => {
  let file: string;
  let cacheFile: string;
  beforeEach(() => {
    const folder = folderWith({ 'a.cjs': 'module.exports = "first"' });
    file = join(folder, 'a.cjs');
    compile(file).saveCache();
    cacheFile = join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.cache')),
    );
  });

  function load() {
    const module = { exports: {} };
    compile(file).run(module);
    return { exports: module.exports, offeredCache: vi.mocked(Script).mock.lastCall[1].cachedData !== undefined };
  }

  test('is used for the source that it was made from', () => {
    expect(load()).toEqual({ exports: 'first', offeredCache: true });
  });

  test('is not used for another source of the same length, which V8 would accept', () => {
    writeFileSync(file, 'module.exports = "other"');
    expect(load()).toEqual({ exports: 'other', offeredCache: false });
  });

  test('does no harm when it is cut short', () => {
    writeFileSync(cacheFile, readFileSync(cacheFile).subarray(0, -40));
    expect(load().exports).toBe('first');
  });
});
