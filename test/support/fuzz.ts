/** Settings for fast-check: seeded and quick, unless FUZZ_SEED and FUZZ_RUNS ask for a long run. */
export const fuzzed = (runs: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? runs),
});
