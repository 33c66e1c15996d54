import { fstatSync } from 'node:fs';
import { InputError } from '../diagnostics/diagnostic.ts';
import { attempt, errorCode } from './failure.ts';
import { readFully, writeFully } from './streams.ts';

export function readStdin(): Uint8Array {
  return attempt('read', 'stdin', () => readFully(0, 'stdin'));
}

export function writeStdout(text: string): void {
  attempt('write', 'stdout', () => {
    try {
      writeFully(1, text);
    } catch (error) {
      // A reader such as `head` left on purpose. That is a failure, but needs no message.
      throw ['EPIPE', 'ECONNRESET'].includes(errorCode(error) ?? '') ? new InputError([]) : error;
    }
  });
}

export function writeStderr(text: string): void {
  try {
    writeFully(2, text);
  } catch {
    // There is nowhere left to say so, and the exit code still tells.
  }
}

/** Asks the stream only of a device, since opening one costs start-up time and makes a pipe non-blocking. */
export function isTerminal(descriptor: 1 | 2): boolean {
  return (
    fstatSync(descriptor).isCharacterDevice() && (descriptor === 1 ? process.stdout : process.stderr).isTTY === true
  );
}
