import { closeSync, openSync, readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { diagnose, InputError } from '../diagnostics/diagnostic.ts';
import { followLinks, isWithin } from './confine.ts';
import { attempt, isAbsent } from './failure.ts';
import { readFully } from './streams.ts';

/** The file system, with paths relative to `cwd`. Given a `root`, nothing outside it can be read or even seen. */
export class DiskFiles {
  readonly root: string | undefined;

  constructor(
    private readonly cwd: string,
    root?: string,
  ) {
    this.root = root === undefined ? undefined : followLinks(resolve(cwd, root));
  }

  /** The absolute path, free of links. Every other method goes through here. */
  realPath(path: string): string {
    const real = followLinks(resolve(this.cwd, path));
    if (this.root === undefined || isWithin(this.root, real)) return real;
    throw new InputError(diagnose('outside-repository', `${path} leads outside the repository`));
  }

  mayRead(path: string): boolean {
    return this.root === undefined || isWithin(this.root, followLinks(resolve(this.cwd, path)));
  }

  kindOf(path: string): 'file' | 'folder' | undefined {
    return attempt('read', path, () => {
      try {
        return statSync(this.locate(path)).isDirectory() ? 'folder' : 'file';
      } catch (error) {
        if (isAbsent(error)) return undefined;
        throw error;
      }
    });
  }

  read(path: string): Uint8Array {
    return attempt('read', path, () => {
      const descriptor = openSync(this.locate(path), 'r');
      try {
        return readFully(descriptor, path);
      } finally {
        closeSync(descriptor);
      }
    });
  }

  list(folder: string): string[] {
    return attempt('read', folder, () => readdirSync(this.locate(folder)).sort());
  }

  /** With no root to keep to, links stay as they are: the shell's `<(command)` has no real path. */
  private locate(path: string): string {
    return this.root === undefined ? resolve(this.cwd, path) : this.realPath(path);
  }
}
