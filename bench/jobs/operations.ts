// Times work other than stepping. A job returns null for an engine that lacks the feature.
import { disc, place, STEP } from "../../scenes/neutral/layout.ts";
import { randomVelocity, seeded } from "../../scenes/neutral/parts.ts";
import { build } from "../../scenes/neutral/simulation.ts";
import { type EngineName, loadDriver } from "../engines/index.ts";
import { mean, median, time } from "../statistics.ts";
import { layoutOf } from "./scene.ts";

export interface OperationJob {
  readonly engine: EngineName;
}

export interface OperationResult {
  readonly ms: number;
  readonly bytes?: number;
  /** A figure on which all engines should agree, to show that they did the same work. */
  readonly check?: number;
}

const TIME_LIMIT_MS = 8000;

function medianOf(rounds: number, round: () => number): number {
  const times: number[] = [];
  const start = performance.now();
  while (times.length < rounds && performance.now() - start < TIME_LIMIT_MS) times.push(round());
  return median(times);
}

/** A step follows both the adding and the removing, to catch work that an engine puts off. */
export async function churn({ engine }: OperationJob): Promise<OperationResult> {
  const driver = await loadDriver(engine);
  const ball = disc(0.25);
  const bodies = Array.from({ length: 10_000 }, (_, i) => place(ball, i % 100, Math.floor(i / 100)));
  const ms = medianOf(31, () => {
    const simulation = driver({ gravity: 0, sleep: true });
    const round = time(() => {
      for (let id = 0; id < bodies.length; id++) simulation.add(id, bodies[id]);
      simulation.step(STEP);
      for (let id = 0; id < bodies.length; id++) simulation.remove(id);
      simulation.step(STEP);
    });
    simulation.dispose?.();
    return round;
  });
  return { ms };
}

/** Rays 20 m long, from the gaps between the ball pit's discs as they start. */
export async function rays({ engine }: OperationJob): Promise<OperationResult | null> {
  const simulation = build(await loadDriver(engine), { ...layoutOf("ballpit"), gravity: 0 });
  if (!simulation.raycast) return null;
  simulation.step(STEP);
  const random = seeded(9, 0);
  const casts = Array.from({ length: 10_000 }, () => {
    const { vx: dx, vy: dy } = randomVelocity(random, 20);
    return { x: (Math.floor(random() * 63) - 31) * 0.6, y: 1.3 + Math.floor(random() * 61) * 0.6, dx, dy };
  });
  const distances = new Float64Array(casts.length);
  const ms = medianOf(9, () =>
    time(() => {
      for (let i = 0; i < casts.length; i++) {
        const { x, y, dx, dy } = casts[i];
        distances[i] = simulation.raycast?.(x, y, dx, dy) as number;
      }
    }),
  );
  return { ms, check: mean([...distances].filter((distance) => distance >= 0)) };
}

/** One snapshot and one restore of the ball pit's first 2,000 discs, once they lie in a pile. */
export async function snapshot({ engine }: OperationJob): Promise<OperationResult | null> {
  const pit = layoutOf("ballpit");
  const walls = pit.bodies.filter(({ type }) => type === "static").length;
  const simulation = build(await loadDriver(engine), { ...pit, bodies: pit.bodies.slice(0, walls + 2000) });
  if (!simulation.save) return null;
  for (let i = 0; i < 200; i++) simulation.step(STEP);
  const ms = medianOf(301, () => {
    let free: (() => void) | undefined;
    const round = time(() => {
      free = simulation.save?.().restore();
    });
    free?.();
    return round;
  });
  return { ms, bytes: simulation.save().bytes };
}
