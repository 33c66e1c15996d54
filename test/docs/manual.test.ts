import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, ROOT } from '../support/files.ts';
import { lacks } from '../support/needs.ts';

const PROGRAMS = ['helm', 'kustomize', 'kubectl'];

const inDocs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.md'),
);
const pages = ['README.md', ...inDocs.map((name) => `docs/${name}`)];
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');
const proseOf = (page) => textOf(page).replace(/^ *```[\s\S]*?^ *```/gm, '');

/** In an `sh` block, each line that starts with our name must work. A `bash` block is for what needs a cluster. */
const commandsOf = (page) =>
  [...textOf(page).matchAll(/^ *```sh\n([\s\S]*?)^ *```/gm)]
    .flatMap(([, block]) => block.replaceAll('\\\n', ' ').split('\n'))
    .filter((line) => /^ *wavesmith /.test(line));

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(pages)('%s', (page) => {
  const commands = commandsOf(page);
  const needs = PROGRAMS.filter((program) => commands.some((line) => line.includes(`${program} `)));

  if (commands.length > 0) {
    test.skipIf(lacks('bash', ...needs))('has commands that work', () => {
      const cwd = folderWith();
      for (const folder of ['examples', 'health-checks'])
        cpSync(join(ROOT, folder), join(cwd, folder), { recursive: true });
      const script = ['set -o pipefail', 'wavesmith() { node "$CLI" "$@"; }'];
      for (const command of commands) {
        const env = { ...process.env, CLI: join(ROOT, 'dist/cli.js') };
        const { status, stderr } = spawnSync('bash', ['-c', [...script, command].join('\n')], {
          cwd,
          env,
          encoding: 'utf8',
          maxBuffer: 2 ** 26,
        });
        expect(status, `${command}\n${stderr}`).toBe(0);
      }
    });
  }

  test('has links that lead somewhere', () => {
    const broken = [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test('the README lists every page', () => {
  expect(pages.slice(1).filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});
