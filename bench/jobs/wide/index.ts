// Times one public call, or one awkward world, at one size.
import { median } from "../../statistics.ts";
import type { Platform } from "../index.ts";
import { cliffs } from "./cliffs.ts";
import { bodies, queries, saves, steps } from "./core.ts";
import type { Call, Case } from "./crowd.ts";
import { canvas, tiled, worker } from "./entries.ts";
import type { WideGroup } from "./groups.ts";
import { joints, motion, shapes, swarms } from "./parts.ts";

const GROUPS: Record<WideGroup, Case[]> = {
  bodies,
  steps,
  queries,
  saves,
  joints,
  swarms,
  shapes,
  motion,
  tiled,
  worker,
  canvas,
  cliffs,
};

const BATCH_MS = 10;
const BATCHES = 3;
/** Few enough for calls that make a world to stay within a browser's limit, and for a crowd to stay in motion. */
const MOST_LINEAR_CALLS = 16;
const MOST_CALLS = 16_384;

/** Doubles the batch until it is long enough for the clock, which also warms the code up. */
async function millisecondsEach(call: Call, most: number): Promise<number> {
  let made = 0;
  const batch = async (size: number): Promise<number> => {
    const start = performance.now();
    for (let i = 0; i < size; i++) {
      const result = call(made++);
      if (result instanceof Promise) await result;
    }
    return performance.now() - start;
  };
  let size = 1;
  await batch(size);
  while ((await batch(size)) < BATCH_MS && size < most) size *= 2;
  const times: number[] = [];
  while (times.length < BATCHES) times.push((await batch(size)) / size);
  return median(times);
}

export function listCases({ group }: { group: WideGroup }): { name: string; linear: boolean }[] {
  return GROUPS[group].map(({ name, linear = false }) => ({ name, linear }));
}

export async function timeCase(
  job: { group: WideGroup; index: number; count: number },
  platform: Platform,
): Promise<{ ms: number }> {
  const { prepare, linear } = GROUPS[job.group][job.index];
  return { ms: await millisecondsEach(await prepare(job.count, platform), linear ? MOST_LINEAR_CALLS : MOST_CALLS) };
}
