import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../support/files.ts';

export type Files = Record<string, string | Uint8Array>;

/** The files of a folder, as in `filesOf('examples/awx')`. */
export function filesOf(folder: string): Record<string, string> {
  const root = resolve(ROOT, folder);
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(root, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(root, name), 'utf8')]));
}

export type Repo = ReturnType<typeof gitRepo>;

/** A repository with these files on its branch `main`. */
export function gitRepo(folder: string, files: Files) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, env, encoding: 'utf8' });
  const commit = (changed: Files) => {
    for (const [name, content] of Object.entries(changed)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    git('add', '--all');
    git('-c', 'user.name=lab', '-c', 'user.email=lab@example.com', 'commit', '--quiet', '--message=Change the app');
  };
  git('init', '--quiet', '--initial-branch=main');
  commit(files);
  return { folder, url: pathToFileURL(folder).href, commit };
}
