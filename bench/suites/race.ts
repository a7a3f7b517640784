import type { EngineName } from "../engines/index.ts";
import { median } from "../statistics.ts";
import type { Context } from "./suite.ts";

/** Repeats differ by up to 35%, so a peer this far behind another in its first run cannot be the fastest. */
const OUT_OF_REACH = 1.5;

export const RACE_NOTE =
  "Each run has its own process, and the engines take turns. A figure is the median of its runs; " +
  `a peer that takes over ${OUT_OF_REACH} times as long as another in the first round runs only once.`;

export interface Entrant<Result> {
  readonly name: string;
  readonly peer?: EngineName;
  /** Gives null if the engine cannot do the task. */
  run(): Promise<Result | null>;
}

/** Runs the entrants in turn, round after round, and returns each one's results. */
export async function race<Result extends { ms: number }>(
  { options, attempt }: Context,
  entrants: readonly Entrant<Result>[],
  counts: (result: Result) => boolean = () => true,
): Promise<Result[][]> {
  const results: Result[][] = entrants.map(() => []);
  let racing = [...entrants.keys()];
  for (let round = 1; round <= options.repeat; round++) {
    for (const i of racing) {
      const result = await attempt(`${entrants[i].name}, run ${round}`, entrants[i].run);
      if (result) results[i].push(result);
    }
    const rivals = results.filter(([first], i) => entrants[i].peer && first && counts(first));
    const limit = OUT_OF_REACH * Math.min(...rivals.map(([first]) => first.ms));
    racing = racing.filter((i) => results[i].length > 0 && (!entrants[i].peer || results[i][0].ms <= limit)).reverse();
  }
  return results;
}

/** The first run's result with the median of all runs' times, or undefined if there was none. */
export function typical<Result extends { ms: number }>(runs: Result[]): (Result & { runs: number[] }) | undefined {
  const times = runs.map(({ ms }) => ms);
  return runs[0] && { ...runs[0], ms: median(times), runs: times };
}
