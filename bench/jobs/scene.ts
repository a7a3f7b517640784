// Times one engine on one scene.
import { benchmarkScenes } from "../../scenes/index.ts";
import { type Layout, STEP, type Variant } from "../../scenes/neutral/layout.ts";
import { build, type Driver, type Simulation } from "../../scenes/neutral/simulation.ts";
import { type EngineName, loadDriver } from "../engines/index.ts";
import { largest, mean } from "../statistics.ts";
import { judge, type Measure, type Quality } from "./quality.ts";

export interface SceneJob {
  readonly engine: EngineName;
  readonly scene: string;
  readonly variant: Variant;
  /** In place of the scene's own number. */
  readonly steps?: number;
  /** Whether a listener hears the hits that the scene wants reported. */
  readonly listen: boolean;
  readonly measures: readonly Measure[];
}

export interface SceneResult {
  /** The mean of the game's script, the step, its events and the read of all poses. */
  readonly ms: number;
  readonly slowestMs: number;
  readonly bodies: number;
  /** False if the run was stopped at the time limit. */
  readonly finished: boolean;
  readonly quality: Quality;
  readonly hash?: string;
}

const WARM_UP_MS = 500;
/** Engines put off part of building a world until its first steps. They count in the mean, but not as the slowest. */
const STEPS_OF_BUILDING = 5;
const TIME_LIMIT_MS = 30_000;

/** A layout under way in an engine. */
export class Run {
  readonly layout: Layout;
  readonly simulation: Simulation;
  stepsTaken = 0;
  /** For each body, the last step in which a hit on it was reported. */
  readonly lastHit: Int32Array;

  constructor(driver: Driver, layout: Layout, listen: boolean) {
    this.layout = layout;
    this.lastHit = new Int32Array(layout.bodies.length).fill(-1);
    const onHit = (a: number, b: number): void => {
      this.lastHit[a] = this.stepsTaken;
      this.lastHit[b] = this.stepsTaken;
    };
    const wanted = listen && layout.bodies.some((body) => body.reportsHits);
    this.simulation = build(driver, layout, wanted ? onHit : undefined);
  }

  frame(): void {
    this.layout.script?.(this.simulation, this.stepsTaken);
    this.simulation.step(STEP);
    this.simulation.read();
    this.stepsTaken++;
  }

  /** Returns each frame's milliseconds. */
  frames(count: number, limitMs = TIME_LIMIT_MS): number[] {
    const times: number[] = [];
    const start = performance.now();
    for (let before = start; times.length < count && before - start < limitMs; ) {
      this.frame();
      const after = performance.now();
      times.push(after - before);
      before = after;
    }
    return times;
  }
}

export function layoutOf(name: string, variant?: Variant): Layout {
  const scene = benchmarkScenes.find((candidate) => candidate.name === name);
  if (!scene) throw new RangeError(`There is no benchmark scene "${name}"`);
  return scene.layout(variant);
}

/** Builds the scene, after a throwaway copy has got the engine's code compiled. */
export async function prepare({ engine, scene, variant, listen }: SceneJob): Promise<Run> {
  const driver = await loadDriver(engine);
  if (engine === "box2d" && !(await import("../engines/box2d.ts")).usesSimd) {
    throw new Error("Box2D loaded its build without SIMD, which would flatter Carom");
  }
  const layout = layoutOf(scene, variant);
  const throwaway = new Run(driver, layout, listen);
  throwaway.frames(layout.steps, WARM_UP_MS);
  throwaway.simulation.dispose?.();

  const run = new Run(driver, layout, listen);
  run.frames(layout.settleSteps ?? 0);
  return run;
}

export async function timeScene(job: SceneJob): Promise<SceneResult> {
  const run = await prepare(job);
  const steps = job.steps ?? run.layout.steps;
  const times = run.frames(steps);
  return {
    ms: mean(times),
    slowestMs: largest(times.slice(Math.min(STEPS_OF_BUILDING, times.length - 1))),
    bodies: run.layout.bodies.length,
    finished: times.length === steps,
    hash: run.simulation.hash?.(),
    quality: judge(run, job.measures),
  };
}
