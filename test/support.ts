// What the tests of the core share: seeded properties, tolerances, and a few stock scenes.
import { type BodyOptions, box, type Pose, type Vec, World, type WorldOptions } from "carom";
import fc from "fast-check";
import { expect } from "vitest";

export const DT = 1 / 60;
export const DOWN = { x: 0, y: -10 };
export const ELASTIC = { restitution: 1, friction: 0 };

export const vec = (x: number, y: number): Vec => ({ x, y });
export const points = (...pairs: number[][]): Vec[] => pairs.map(([x, y]) => ({ x, y }));
export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
export const velocityOf = ({ vx, vy }) => vec(vx, vy);
export const apart = (a: Vec, b: Vec) => Math.hypot(a.x - b.x, a.y - b.y);
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

export function turned({ x, y }: Vec, angle: number): Vec {
  return vec(x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle));
}

export function toWorld(pose: Pose, point: Vec): Vec {
  const { x, y } = turned(point, pose.angle);
  return vec(pose.x + x, pose.y + y);
}

export const toLocal = (pose: Pose, point: Vec) => turned(vec(point.x - pose.x, point.y - pose.y), -pose.angle);

export function near(actual: number, expected: number, tolerance: number, what = "value") {
  if (!(Math.abs(actual - expected) <= tolerance)) {
    expect.fail(`${what} is ${actual}, not within ${tolerance} of ${expected}`);
  }
}

/** Within a share of the expected value. */
export function within(actual: number, expected: number, share: number, what = "value") {
  near(actual, expected, share * Math.abs(expected), what);
}

export function nearVec(actual: Vec, expected: Vec, tolerance: number, what = "vector") {
  near(actual.x, expected.x, tolerance, `${what}.x`);
  near(actual.y, expected.y, tolerance, `${what}.y`);
}

/** Spread evenly over the range, where `fc.double` would crowd round zero. */
export const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: 0, max: 100_000 })).map((n) => min + ((max - min) * n) / 100_000);

export const logBetween = (min: number, max: number) => between(Math.log(min), Math.log(max)).map(Math.exp);
export const anyAngle = between(-Math.PI, Math.PI);
export const anySeed = fc.noBias(fc.integer({ min: 1, max: 1_000_000 }));

/** A seeded property. CAROM_SEED and CAROM_RUNS (a multiplier) widen the search. */
export function forAll<T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }, check: (values: T) => void, runs = 20) {
  fc.assert(
    fc.property(fc.record(model), (values) => void check(values as T)),
    {
      seed: Number(process.env.CAROM_SEED ?? 1),
      numRuns: runs * Number(process.env.CAROM_RUNS ?? 1),
      endOnFailure: true,
      includeErrorInReport: true,
    },
  );
}

/** Numbers between two bounds, from the Park and Miller generator, apart from any world's state. */
export function randomFrom(seed: number) {
  let state = (seed * 7919 * 48271) % 2147483647 || 1;
  return (min = 0, max = 1) => {
    state = (state * 48271) % 2147483647;
    return min + ((max - min) * state) / 2147483647;
  };
}

export function earth(options: WorldOptions = {}) {
  return new World({ gravity: DOWN, ...options });
}

/** A static floor whose top is y = 0. */
export function addFloor(world: Pick<World, "add">, options: Partial<BodyOptions> = {}) {
  return world.add({ type: "static", shape: box(200, 1), y: -0.5, ...options });
}

/** Four static walls whose inner faces are `half` from the origin. */
export function addRoom(world: Pick<World, "add">, half: number, options: Partial<BodyOptions> = {}, thickness = 1) {
  const [middle, length] = [half + thickness / 2, 2 * (half + thickness)];
  return [-middle, middle].flatMap((at) => [
    world.add({ type: "static", shape: box(length, thickness), y: at, ...options }),
    world.add({ type: "static", shape: box(thickness, length), x: at, ...options }),
  ]);
}

/** Step lengths, taken in turn. */
export const RATES: Record<string, number[]> = {
  "30 Hz": [1 / 30],
  "60 Hz": [DT],
  "144 Hz": [1 / 144],
  "uneven steps": [0.011, 0.031, 0.002, 0.017, 0.026, 0.007, 0.0203],
};

/** Steps for `seconds`, cutting the last step short if it would overrun, and calls `each` after every step. */
export function run(world: Pick<World, "step">, seconds: number, each?: () => void, rate = [DT]) {
  for (let i = 0, elapsed = 0; elapsed < seconds - 1e-9; i++) {
    const dt = rate[i % rate.length];
    elapsed += world.step(elapsed + dt > seconds + 1e-9 ? seconds - elapsed : dt);
    each?.();
  }
}

/** A list that fills with the named events of a world, body or swarm, each with its `name`. */
export function record(source, ...names: string[]) {
  const events = [];
  for (const name of names) source.on(name, (event) => events.push({ name, ...event }));
  return events;
}

export const namesOf = (events: { name: string }[]) => events.map(({ name }) => name);

/** Kinetic energy, and potential energy in `gravity`, of bodies whose origin is their centre of mass. */
export function energyOf(bodies, gravity = vec(0, 0)) {
  return sum(
    bodies.map(
      ({ x, y, vx, vy, spin, mass, inertia }) =>
        mass * ((vx * vx + vy * vy) / 2 - gravity.x * x - gravity.y * y) + (inertia * spin * spin) / 2,
    ),
  );
}

export function expectFinite(bodies) {
  const sums = bodies.map(({ x, y, angle, vx, vy, spin }) => x + y + angle + vx + vy + spin);
  expect(sums.filter((value) => !Number.isFinite(value))).toEqual([]);
}
