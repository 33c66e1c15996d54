// Process 1 of a sandbox. When the test goes away, however it does, this exits and the kernel ends the rest.
import { execFileSync, spawn } from 'node:child_process';
import { openSync } from 'node:fs';
import { connect, type Server } from 'node:net';
import { pipeline } from 'node:stream';
import type { Program } from './sandbox.ts';
import { until } from './until.ts';

process.on('disconnect', () => process.exit());
process.on('message', (order: Program | { forwardTo: number }, door: Server) =>
  'forwardTo' in order ? forward(door, order.forwardTo) : start(order),
);
execFileSync('ip', ['link', 'set', 'lo', 'up']);

/** The door was opened outside, and a socket stays in the network namespace where it was made. */
function forward(door: Server, port: number) {
  door.on('connection', (outside) => {
    const inside = connect({ port, host: '127.0.0.1', noDelay: true });
    pipeline(outside.setNoDelay(), inside, outside, () => {});
  });
}

async function start({ name, command: [program, ...args], env, listensOn, log }: Program) {
  const output = openSync(log, 'a');
  let failure = '';
  spawn(program, args, { env, stdio: ['ignore', output, output] })
    .on('error', (error) => {
      failure = error.message;
    })
    .on('exit', (code, signal) => {
      failure = `exited with ${signal ?? code}`;
    });
  await until('it to listen', () => failure || !listensOn || accepts(listensOn)).catch((error) => {
    failure = error.message;
  });
  process.send({ name, failure });
}

function accepts(address: number | string) {
  return new Promise((resolve) => {
    const socket = typeof address === 'string' ? connect(address) : connect(address, '127.0.0.1');
    socket.on('error', () => resolve(false)).on('connect', () => resolve(Boolean(socket.destroy())));
  });
}
