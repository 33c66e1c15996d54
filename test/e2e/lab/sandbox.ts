import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from '../../support/files.ts';

export interface Program {
  name: string;
  command: string[];
  env: Record<string, string>;
  /** The port or socket file that shows it to be up. */
  listensOn?: number | string;
  log: string;
}

/**
 * A scratch folder, and network and process namespaces of its own. With loopback only, servers keep their usual
 * ports however many labs run, and nothing leaves when the API server dials a webhook.
 */
export class Sandbox {
  readonly #root = mkdtempSync(join(tmpdir(), 'wavesmith-lab-'));
  readonly #keeper = spawn(
    'unshare',
    [
      ...(process.getuid() === 0 ? [] : ['--map-root-user']),
      ...['--net', '--pid', '--mount-proc', '--kill-child'],
      ...[process.execPath, '--import', 'tsx', 'test/e2e/lab/keeper.ts'],
    ],
    { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] },
  );
  readonly #ended = once(this.#keeper, 'exit');

  path(name: string) {
    return join(this.#root, name);
  }

  folder(name: string) {
    mkdirSync(this.path(name), { recursive: true });
    return this.path(name);
  }

  write(name: string, content: string | Uint8Array) {
    this.folder(dirname(name));
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  log(name: string) {
    return readFileSync(this.path(`log/${name}`), 'utf8');
  }

  /** Starts a program, which gets nothing of this environment but PATH. */
  async start(name: string, command: string[], { env = {}, listensOn }: Partial<Program> = {}) {
    const answers = on(this.#keeper, 'message', { close: ['exit'] });
    const base = { PATH: process.env.PATH, HOME: this.folder('home') };
    this.#keeper.send({ name, command, listensOn, env: { ...base, ...env }, log: this.write(`log/${name}`, '') });
    for await (const [answer] of answers) {
      if (answer.name !== name) continue;
      if (answer.failure) throw new Error(`${name} did not start: ${answer.failure}\n${this.log(name).slice(-2000)}`);
      return;
    }
    throw new Error('the sandbox did not start: it needs Linux, and the right to make namespaces');
  }

  /** A port on this machine's loopback that leads to `port` inside. */
  async expose(port: number) {
    const door = createServer().listen(0, '127.0.0.1');
    await once(door, 'listening');
    const outside = (door.address() as AddressInfo).port;
    await new Promise((sent) => this.#keeper.send({ forwardTo: port }, door, sent));
    door.close();
    return outside;
  }

  stop = async () => {
    if (this.#keeper.connected) this.#keeper.disconnect();
    await this.#ended;
    if (process.env.LAB_KEEP) console.log(`the lab's logs are in ${this.path('log')}`);
    else rmSync(this.#root, { recursive: true, force: true, maxRetries: 5 });
  };
}

/** Runs `setUp` in a new sandbox, and stops the sandbox if it fails. */
export async function inSandbox<T>(setUp: (sandbox: Sandbox) => Promise<T>) {
  const sandbox = new Sandbox();
  try {
    return { ...(await setUp(sandbox)), sandbox, stop: sandbox.stop };
  } catch (error) {
    await sandbox.stop();
    throw error;
  }
}
