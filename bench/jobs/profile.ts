import type { Profiler } from "node:inspector";
import { Session } from "node:inspector/promises";
import { prepare, type SceneJob } from "./scene.ts";

const SAMPLE_MICROSECONDS = 100;

/** Milliseconds a step spent in each function itself, by name. JavaScript's names start with `js/`. */
export async function profile(job: SceneJob): Promise<Record<string, number>> {
  const run = await prepare(job);
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await session.post("Profiler.start");
  const steps = run.frames(job.steps ?? run.layout.steps).length;
  const { nodes, samples = [], timeDeltas = [] } = (await session.post("Profiler.stop")).profile;

  const frames = new Map<number, Profiler.ProfileNode["callFrame"]>(nodes.map((node) => [node.id, node.callFrame]));
  const times: Record<string, number> = {};
  // The first sample's interval holds the profiler's own start.
  for (let i = 1; i < samples.length; i++) {
    const { functionName, url } = frames.get(samples[i]) as Profiler.ProfileNode["callFrame"];
    if (url.startsWith("node:inspector")) continue;
    const name = url.startsWith("wasm:") ? functionName : `js/${functionName || "(anonymous)"}`;
    times[name] = (times[name] ?? 0) + timeDeltas[i] / 1000 / steps;
  }
  return times;
}
