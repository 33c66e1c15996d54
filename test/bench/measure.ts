import { spawnSync } from 'node:child_process';
import { PATH_WITH_PROGRAMS } from '../e2e/lab/programs.ts';

export type CommandLine = readonly [string, ...string[]];

export interface Measurement {
  readonly milliseconds: number;
  readonly mebibytes: number;
}

const MOST_RUNS = 31;
const FEWEST_RUNS = 3;
const MILLISECONDS_EACH = 8000;

function run([program, ...args]: CommandLine) {
  const start = performance.now();
  // Argo CD reads the output from a pipe, so we do too.
  const { status, stderr, error } = spawnSync(program, args, { env: { PATH: PATH_WITH_PROGRAMS }, maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error ?? stderr}`);
  return { milliseconds: performance.now() - start, stderr: String(stderr) };
}

/** The median time and the peak memory of each command. They take turns, so that drift touches them alike. */
export function measure(commands: readonly CommandLine[]): Measurement[] {
  const subjects = commands.map((command) => {
    const warmUp = run(['time', '--format', '%M', ...command]);
    // Kustomize takes over a minute for 5,000 objects.
    const isSlow = warmUp.milliseconds > FEWEST_RUNS * MILLISECONDS_EACH;
    const runs = isSlow ? 0 : Math.max(FEWEST_RUNS, Math.min(MOST_RUNS, MILLISECONDS_EACH / warmUp.milliseconds));
    return {
      command,
      runs,
      kibibytes: Number(warmUp.stderr.trim().split('\n').at(-1)),
      times: isSlow ? [warmUp.milliseconds] : [],
    };
  });
  for (let round = 0; round < MOST_RUNS; round++) {
    for (const { command, runs, times } of subjects) if (round < runs) times.push(run(command).milliseconds);
  }
  return subjects.map(({ times, kibibytes }) => ({
    milliseconds: times.sort((a, b) => a - b)[times.length >> 1],
    mebibytes: kibibytes / 1024,
  }));
}
