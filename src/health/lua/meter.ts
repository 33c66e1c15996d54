/** docs/lua.md lists these. */
export const luaLimits = {
  /** Stands in for Argo CD's one second, so that the verdict is the same on any machine. */
  steps: 5_000_000,
  /** All that one run allocates, freed or not. */
  bytes: 128 * 1024 * 1024,
  /** A ConfigMap holds no more. */
  scriptBytes: 1024 * 1024,
  nesting: 180,
  /** The sizes of gopher-lua's two stacks. */
  calls: 256,
  values: 5120,
} as const;

/** Ends the run. No `pcall` catches it. */
export class Abort extends Error {}

const BYTES_A_STEP = 128;

/** What one run has used. */
export class Meter {
  private steps = 0;
  private bytes = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > luaLimits.steps) {
      const limit = luaLimits.steps.toLocaleString('en-US');
      throw new Abort(`the script is still running after ${limit} steps; Argo CD stops a script after one second`);
    }
  }

  /** For work that runs through memory at native speed. */
  scan(bytes: number): void {
    this.spend(bytes / BYTES_A_STEP);
  }

  allocate(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > luaLimits.bytes) {
      throw new Abort(`the script needs more than ${luaLimits.bytes / 2 ** 20} MiB of memory`);
    }
  }
}
