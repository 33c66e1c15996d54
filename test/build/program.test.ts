import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { loadProgram, PROGRAM_FILE } from '../../src/build/program.ts';
import { folderWith } from '../support/files.ts';

vi.mock('node:vm', { spy: true });

describe('the code cache', () => {
  let dist: string;
  let cacheFile: string;
  const cacheOffered = () => vi.mocked(Script).mock.lastCall[1].cachedData !== undefined;

  beforeEach(() => {
    dist = folderWith({ [PROGRAM_FILE]: 'throw new Error("first")' });
    loadProgram(dist).saveCache();
    cacheFile = join(
      dist,
      readdirSync(dist).find((name) => name !== PROGRAM_FILE),
    );
  });

  test('is used for the source that it was made from', () => {
    expect(loadProgram(dist).run).toThrow('first');
    expect(cacheOffered()).toBe(true);
  });

  test('is not used for another source of the same length, which V8 would accept', () => {
    writeFileSync(join(dist, PROGRAM_FILE), 'throw new Error("other")');
    expect(loadProgram(dist).run).toThrow('other');
    expect(cacheOffered()).toBe(false);
  });

  test('does no harm when it is cut short', () => {
    writeFileSync(cacheFile, readFileSync(cacheFile).subarray(0, -40));
    expect(loadProgram(dist).run).toThrow('first');
  });
});
