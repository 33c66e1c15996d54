import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from './failure.ts';
import { DiskFiles } from './files.ts';
import { cleaningUp } from './signals.ts';

export interface ScratchFolder {
  readonly files: DiskFiles;
  write(path: string, content: string | Uint8Array): void;
}

/** Lends a private folder, and removes it afterwards. No path can lead out of it. */
export async function withScratch<T>(use: (scratch: ScratchFolder) => Promise<T>): Promise<T> {
  const { tmpdir } = await import('node:os');
  const folder = attempt('write', tmpdir(), () => mkdtempSync(join(tmpdir(), 'wavesmith-')));
  const files = new DiskFiles(folder, folder);
  const write = (path: string, content: string | Uint8Array): void =>
    attempt('write', 'a temporary file', () => {
      const real = files.realPath(path);
      mkdirSync(dirname(real), { recursive: true });
      writeFileSync(real, content);
    });
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  return cleaningUp(remove, () => use({ files, write }));
}
