import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy, and returns that. `what` completes "gave up waiting for". */
export async function until<T>(what: string | (() => string), probe: () => T | Promise<T>, seconds = 120) {
  const deadline = Date.now() + seconds * 1000;
  while (Date.now() < deadline) {
    const found = await probe();
    if (found) return found;
    await sleep(200);
  }
  throw new Error(`gave up after ${seconds} s waiting for ${typeof what === 'string' ? what : what()}`);
}
