// Carom's use of memory, as V8 reports it in Node. The process needs --expose-gc.
import { GCProfiler, getHeapStatistics } from "node:v8";
import { World } from "carom";
import { driveCarom } from "../../scenes/neutral/carom.ts";
import { STEP } from "../../scenes/neutral/layout.ts";
import { build } from "../../scenes/neutral/simulation.ts";
import { median, sum } from "../statistics.ts";
import { layoutOf } from "./scene.ts";

const heapInUse = (): number => getHeapStatistics().used_heap_size;

/** The kernel's memory, and what the JavaScript heap and its buffers have grown by. */
function bytesHeldBy(make: () => Pick<World, "memoryBytes">): number {
  const held = (): number => {
    (gc as NodeJS.GCFunction)();
    return heapInUse() + process.memoryUsage().arrayBuffers;
  };
  const before = held();
  const world = make();
  return held() - before + world.memoryBytes;
}

function bytesAllocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = heapInUse();
  work();
  const after = heapInUse();
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return after - before + sum(collected);
}

export function emptyWorld(): { bytes: number } {
  // The first world also pays for compiling the kernel, which all worlds share.
  const first = new World();
  return {
    bytes: Math.max(
      first.memoryBytes,
      bytesHeldBy(() => new World()),
    ),
  };
}

/** After a whole run of a scene. */
export function footprint({ scene, size }: { scene: string; size: number }): { bytes: number; bodies: number } {
  const layout = layoutOf(scene, { size, seed: 0 });
  const bytes = bytesHeldBy(() => {
    const { world } = build(driveCarom, layout);
    for (let i = 0; i < layout.steps; i++) world.step(STEP);
    world.poses();
    return world;
  });
  return { bytes, bodies: layout.bodies.length };
}

/** Bytes a step, less what the measuring itself allocates. The median round leaves out one-off compiling. */
export function garbage(): { bytes: number } {
  const { world } = build(driveCarom, layoutOf("tumbler", { size: 0.02, seed: 0 }));
  const steps = 3000;
  const run = (count: number): number =>
    bytesAllocatedBy(() => {
      for (let i = 0; i < count; i++) world.step(STEP);
    });
  return { bytes: Math.max(0, median(Array.from({ length: 7 }, () => run(steps) - run(0))) / steps) };
}
