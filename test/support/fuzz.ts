/** The seeds in FUZZ_SEED, which is a number or a range such as `2-50`. */
export function fuzzSeeds(usual = 1) {
  const [first, last = first] = (process.env.FUZZ_SEED ?? `${usual}`).split('-').map(Number);
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** Settings for fast-check: seeded and quick, unless FUZZ_SEED and FUZZ_RUNS ask for a long run. */
export const fuzzed = (runs: number) => ({
  seed: fuzzSeeds()[0],
  numRuns: Number(process.env.FUZZ_RUNS ?? runs),
});
