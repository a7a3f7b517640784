import * as v from "valibot";
import { LEVELS } from "./rules/levels.ts";
import { MODES, type Setup } from "./rules/match.ts";

const bestTicks = v.pipe(v.array(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1)))), v.length(LEVELS.length));

const schema = v.object({
  mode: v.picklist(MODES),
  /** The level to open next time, from 0. */
  level: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LEVELS.length - 1)),
  /** For each mode and level, the ticks of the quickest win, or null. */
  best: v.object({ classic: bestTicks, relaxed: bestTicks }),
});

export type Progress = v.InferOutput<typeof schema>;

const UNBEATEN = LEVELS.map(() => null);

/** How progress is stored. */
export const PROGRESS_FORMAT = {
  name: "greedy-square",
  version: 1,
  fresh: { mode: "classic", level: 0, best: { classic: UNBEATEN, relaxed: UNBEATEN } } as Progress,
  parse: (data: unknown): Progress => v.parse(schema, data),
};

/** A level from a map has no best time. */
export function bestTime(progress: Progress, { level, mode }: Omit<Setup, "seed">): number | null {
  return progress.best[mode][LEVELS.indexOf(level)] ?? null;
}

export function withWin(progress: Progress, { level, mode }: Setup, ticks: number): Progress {
  const times = progress.best[mode].map((best, i) => (LEVELS[i] === level ? Math.min(best ?? ticks, ticks) : best));
  return { ...progress, best: { ...progress.best, [mode]: times } };
}
