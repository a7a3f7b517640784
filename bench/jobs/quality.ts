// How well an engine did its job, measured alike for all from the state at the end of a run. Less is better.
import { type BodySpec, STEP } from "../../scenes/neutral/layout.ts";
import type { BodyState, Simulation } from "../../scenes/neutral/simulation.ts";
import { toLocal, toWorld } from "../engines/translate.ts";
import { largest, sum } from "../statistics.ts";
import { deepestOverlap } from "./overlap.ts";
import type { Run } from "./scene.ts";

interface Moving {
  readonly id: number;
  readonly start: BodySpec;
  readonly now: BodyState;
}

function dynamicBodies({ layout, simulation }: Run): Moving[] {
  return layout.bodies.flatMap((start, id) =>
    start.type === "dynamic" ? { id, start, now: simulation.state(id) } : [],
  );
}

function topBox(run: Run): Moving {
  return dynamicBodies(run).at(-1) as Moving;
}

/** Bodies outside the bounds of the scene's walls, in the frame of its first body, which may be a turning drum. */
function escaped(run: Run): number {
  const { bodies } = run.layout;
  const walls = bodies.flatMap(({ type, x, y, shapes }) =>
    shapes.flatMap((shape) =>
      type !== "dynamic" && shape.kind === "box" ? { ...shape, x: x + shape.x, y: y + shape.y } : [],
    ),
  );
  const reach = (axis: "x" | "y", side: number): number =>
    largest(walls.map((wall) => side * wall[axis] + (axis === "x" ? wall.width : wall.height) / 2));
  const [left, right, bottom, top] = [-reach("x", -1), reach("x", 1), -reach("y", -1), reach("y", 1)];
  const frame = { x: 0, y: 0, angle: run.simulation.state(0).angle };
  return dynamicBodies(run).filter(({ now }) => {
    const { x, y } = toLocal(now, frame);
    return !(x > left && x < right && y > bottom && y < top);
  }).length;
}

function gap({ layout: { pins = [], bodies }, simulation }: Run): number {
  const gaps = pins.map((pin) => {
    const [a, b] = [pin.a, pin.b].map((id) => toWorld(toLocal(pin, bodies[id]), simulation.state(id)));
    return Math.hypot(a.x - b.x, a.y - b.y);
  });
  return largest(gaps);
}

/** As a share of the kinetic energy at the start, for bodies of one mass. */
function energyError(run: Run): number {
  const bodies = dynamicBodies(run);
  const energy = (when: "start" | "now"): number => sum(bodies.map((body) => body[when].vx ** 2 + body[when].vy ** 2));
  return Math.abs(energy("now") / energy("start") - 1);
}

/** Takes a few more steps, and counts the bullets that turned in one with no hit reported then or just before. */
function unreported(run: Run): number {
  let count = 0;
  for (let i = 0; i < 10; i++) {
    const before = dynamicBodies(run).filter(({ start }) => start.reportsHits);
    const step = run.stepsTaken;
    run.frame();
    for (const { id, now } of before) {
      const after = run.simulation.state(id);
      const turned = Math.hypot(after.vx - now.vx, after.vy - now.vy) * STEP > 1e-3;
      // Some engines report a touch one step before they answer it.
      if (turned && run.lastHit[id] < step - 1) count++;
    }
  }
  return count;
}

/** Bodies whose centres are in a solid tile, or off the grid. The script is replayed to learn which are alive. */
function buried({ layout, simulation, stepsTaken }: Run): number {
  const alive = new Set<number>();
  const ledger = { add: (id: number) => alive.add(id), remove: (id: number) => alive.delete(id) };
  for (let step = 0; step < stepsTaken; step++) layout.script?.(ledger as unknown as Simulation, step);
  const { rows, size } = layout.tiles ?? { rows: [], size: 1 };
  return [...alive].filter((id) => {
    const { x, y } = simulation.state(id);
    return rows[Math.floor(y / size)]?.[Math.floor(x / size)] !== false;
  }).length;
}

const MEASURES = {
  sink: (run) => topBox(run).start.y - topBox(run).now.y,
  drift: (run) => Math.abs(topBox(run).now.x - topBox(run).start.x),
  overlap: (run) => deepestOverlap(dynamicBodies(run).map(({ start, now }) => ({ shape: start.shapes[0], pose: now }))),
  /** Only bodies beyond the drum count: those in it never rest. */
  awake: (run) => dynamicBodies(run).filter(({ start, now }) => start.x > 5 && !now.sleeping).length,
  escaped,
  gap,
  energyError,
  buried,
  unreported,
} satisfies Record<string, (run: Run) => number>;

export type Measure = keyof typeof MEASURES;
export type Quality = Partial<Record<Measure, number>>;

export function judge(run: Run, measures: readonly Measure[]): Quality {
  return Object.fromEntries(measures.map((measure) => [measure, MEASURES[measure](run)]));
}
