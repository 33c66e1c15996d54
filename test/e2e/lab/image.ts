// No container engine is assumed. This follows the Dockerfile instead, and lays its files over this machine's /usr.
import { exec } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../support/files.ts';
import { findProgram } from '../../support/needs.ts';
import { parseObjects } from './crds.ts';
import { NPM_ENV } from './programs.ts';
import type { Sandbox } from './sandbox.ts';

const read = (name: string) => readFileSync(join(ROOT, name), 'utf8');
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match.slice(1));

/** The sidecar as the image holds it and `examples/install` runs it: as user 999, on a read-only root. */
export async function startSidecarAsImage(sandbox: Sandbox) {
  const [buildStage, image] = read('Dockerfile')
    .split(/^FROM .*$/m)
    .slice(-2);
  const built = await runBuildStage(buildStage, sandbox.folder('build'));
  const [, container] = parseObjects(read('examples/install/manifests/sidecar.yaml'))[0].spec.template.spec.containers;
  const [[user]] = matches(image, /^USER (\d+)$/gm);

  const copies = matches(image, /^COPY --from=(\w+) (\S+) (\S+)$/gm).map(([stage, from, to]) => [
    stage === 'build' ? from.replace('/src', built) : findProgram(from.split('/').at(-1)),
    to,
  ]);
  const volume = (name: string) => {
    chmodSync(sandbox.folder(name), 0o777);
    return sandbox.path(name);
  };
  const readOnly = (from: string, to: string) => ['--dir', join(to, '..'), '--ro-bind', from, to];
  const command = [
    'bwrap',
    ...['/usr', '/bin', '/lib', '/lib64', '/etc'].filter(existsSync).flatMap((path) => readOnly(path, path)),
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/usr/local/bin'],
    ...readOnly(process.execPath, '/usr/local/bin/node'),
    ...copies.flatMap(([from, to]) => readOnly(from, to)),
    ...matches(image, /^RUN ln -s (\S+) (\S+)$/gm).flatMap(([target, link]) => ['--symlink', target, link]),
    ...container.volumeMounts.flatMap(({ name, mountPath }) => [
      '--dir',
      join(mountPath, '..'),
      '--bind',
      volume(name),
      mountPath,
    ]),
    ...readOnly(findProgram('argocd'), '/var/run/argocd/argocd-cmp-server'),
    ...['--remount-ro', '/usr/local/bin', '--remount-ro', '/', '--chdir', '/'],
    ...['--setenv', 'PATH', '/usr/local/bin:/usr/bin:/bin'],
    ...matches(image, /^ENV (\w+)=(\S+)$/gm).flatMap(([name, value]) => ['--setenv', name, value]),
    // Only root can really become another user. Anyone else is given that number in a namespace.
    ...(process.getuid() === 0
      ? ['setpriv', `--reuid=${user}`, '--regid=0', '--clear-groups', '--no-new-privs']
      : ['--unshare-user', '--uid', user]),
    ...container.command,
  ];
  await sandbox.start('cmp-server', command, { listensOn: sandbox.path('plugins/wavesmith.sock') });
}

async function runBuildStage(stage: string, folder: string) {
  for (const [name] of matches(read('.dockerignore'), /^!(.+)$/gm)) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  for (const [script] of matches(stage, /^RUN (.+)$/gm)) await promisify(exec)(script, { cwd: folder, env: NPM_ENV });
  return folder;
}
