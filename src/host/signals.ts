const ENDINGS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const pending = new Set<() => void>();

/** Runs `work`, then `cleanUp`. If a signal ends the process first, `cleanUp` still runs. */
export async function cleaningUp<T>(cleanUp: () => void, work: () => Promise<T>): Promise<T> {
  if (pending.size === 0) for (const signal of ENDINGS) process.on(signal, onSignal);
  pending.add(cleanUp);
  try {
    return await work();
  } finally {
    cleanUp();
    // A signal that has arrived is handed over within two turns of the loop, and would be lost with its listener.
    for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
    pending.delete(cleanUp);
    if (pending.size === 0) stopListening();
  }
}

function onSignal(signal: NodeJS.Signals): void {
  // A program that uses the library and listens too decides for itself whether to end.
  if (process.listenerCount(signal) > 1) return;
  for (const cleanUp of [...pending].reverse()) cleanUp();
  stopListening();
  process.kill(process.pid, signal);
}

function stopListening(): void {
  for (const signal of ENDINGS) process.off(signal, onSignal);
}
