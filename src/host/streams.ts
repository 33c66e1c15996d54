import { readSync, writeSync } from 'node:fs';
import { limitExceeded, limits } from '../diagnostics/limits.ts';
import { errorCode } from './failure.ts';

const CHUNK_BYTES = 256 * 1024;

/** Reads to the end, or stops at the limit: a pipe or a device does not say how long it is. */
export function readFully(descriptor: number, name: string): Buffer {
  const chunks: Buffer[] = [];
  const scratch = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let total = 0; total <= limits.inputBytes; ) {
    const count = whenReady(() => readSync(descriptor, scratch));
    if (count === 0) return Buffer.concat(chunks, total);
    chunks.push(Buffer.from(scratch.subarray(0, count)));
    total += count;
  }
  throw limitExceeded(`${name} has too many bytes`, limits.inputBytes);
}

/** Writes all of the data, or throws. `process.stdout` would report a failure later, or never. */
export function writeFully(descriptor: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
}

/** A parent can hand us a non-blocking pipe, and Node has no synchronous poll. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) === 'EOF') return 0;
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
