import type { SpawnSyncReturns } from 'node:child_process';
import { diagnose, InputError } from '../diagnostics/diagnostic.ts';
import { limitExceeded, limits } from '../diagnostics/limits.ts';
import { type Environment, environmentFor } from './environment.ts';
import { causeOf, errorCode } from './failure.ts';

export interface ProgramCall {
  /** Found on PATH. */
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd?: string;
  /** Names of our own environment variables to pass on, beyond the basic ones. */
  readonly inherit?: readonly string[];
  readonly env?: Environment;
  readonly seconds?: number;
}

const STDERR_CHARACTERS = 500;

/** Runs a program with no shell, and returns its stdout only if it ended well. */
export async function runProgram(call: ProgramCall, ownEnvironment: Environment): Promise<Uint8Array> {
  const { spawnSync } = await import('node:child_process');
  const seconds = call.seconds ?? limits.programSeconds;
  const result = spawnSync(call.program, call.args, {
    cwd: call.cwd,
    env: { ...environmentFor(ownEnvironment, call.inherit ?? []), ...call.env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
    maxBuffer: limits.inputBytes,
  });
  if (!result.error && result.status === 0) return result.stdout;
  throw failureOf(call.program, result, seconds);
}

function failureOf(program: string, result: SpawnSyncReturns<Buffer>, seconds: number): InputError {
  switch (errorCode(result.error)) {
    case 'ENOENT':
      return new InputError(diagnose('missing-program', `this app needs ${program}, which is not on PATH`));
    case 'ETIMEDOUT':
      return limitExceeded(`${program} ran for too many seconds`, seconds);
    case 'ENOBUFS':
      return limitExceeded(`${program} printed too many bytes`, limits.inputBytes);
  }
  if (result.error) return failed(`${program} could not start: ${causeOf(result.error)}`);
  const ending = result.signal ? `was killed by ${result.signal}` : `exited with code ${result.status}`;
  // Programs put their warnings first and the reason last.
  const said = result.stderr.toString('utf8').trim().slice(-STDERR_CHARACTERS);
  return failed(`${program} ${ending}${said && `: ${said}`}`);
}

function failed(message: string): InputError {
  return new InputError(diagnose('program-failed', message));
}
