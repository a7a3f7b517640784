import fc from "fast-check";

const minutes = Number(process.env.CAROM_MINUTES ?? 0);

/** For a test that calls `search`. */
export const LONG = minutes > 0 ? { timeout: 0 } : {};

/** For `runs` tries from a fixed seed, or from CAROM_SEED for CAROM_MINUTES. */
export const effort = (runs: number) => ({
  seed: Number(process.env.CAROM_SEED ?? 1),
  includeErrorInReport: true,
  ...(minutes > 0 ? { numRuns: Infinity, interruptAfterTimeLimit: 60_000 * minutes } : { numRuns: runs }),
});

/** Checks a property with that effort. It shrinks a failure. */
export function search<T>(values: fc.Arbitrary<T>, check: (value: T) => unknown, runs: number) {
  fc.assert(
    fc.property(values, (value) => void check(value)),
    effort(runs),
  );
}
