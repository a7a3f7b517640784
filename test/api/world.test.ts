import { atan2, box, circle, cos, exp, sin, World } from "carom";
import { expect, test } from "vitest";
import {
  addFloor,
  between,
  DT,
  ELASTIC,
  earth,
  forAll,
  near,
  nearVec,
  record,
  run,
  sum,
  times,
  vec,
  within,
} from "../support.ts";

const shape = circle(0.5);

test("a new world is empty, with no gravity", () => {
  const { gravity, sleep, stepRate, minBounceSpeed, time, bodies, joints, swarms } = new World();
  expect([gravity, sleep, stepRate, minBounceSpeed, time]).toEqual([vec(0, 0), true, 60, 0, 0]);
  expect([bodies, joints, swarms]).toEqual([[], [], []]);
});

test("an empty world takes under 1 MB, and its clock runs", () => {
  const world = new World();
  expect(world.step(0.25)).toBe(0.25);
  expect(world.time).toBe(0.25);
  expect(world.memoryBytes).toBeLessThan(2 ** 20);
});

test("gravity reads as a frozen copy, and writing it wakes sleepers", () => {
  const world = earth();
  addFloor(world);
  const body = world.add({ shape, y: 0.5 });
  run(world, 3);
  expect(body.sleeping).toBe(true);
  expect(() => Object.assign(world.gravity, { y: 5 })).toThrow(TypeError);
  world.gravity = vec(0, 5);
  run(world, 1);
  within(body.vy, 5, 0.01);
});

test("turning sleep off wakes sleepers, and keeps them awake", () => {
  const world = earth();
  addFloor(world);
  const body = world.add({ shape: box(1, 1), y: 0.5 });
  run(world, 3);
  world.sleep = false;
  run(world, 3, () => expect(body.sleeping).toBe(false));
});

test.each([
  [1.9, 0],
  [2.1, -1.05],
])("with minBounceSpeed 1, a hit at %d m/s rebounds at %d", (vx, rebound) => {
  const world = new World({ minBounceSpeed: 1 });
  world.add({ type: "static", shape: box(1, 9), x: 2 });
  const ball = world.add({ shape, vx, restitution: 0.5 });
  run(world, 1);
  near(ball.vx, rebound, 1e-6);
});

test("untilHit stops at the instant of each hit, whatever dt is", () => {
  const world = earth();
  addFloor(world);
  const ball = world.add({ shape, y: 5.5, restitution: 0.5 });
  const hits = record(world, "hit");
  expect(world.step(0.25, { untilHit: true })).toBe(0.25);
  near(world.step(100, { untilHit: true }), 0.75, 1e-6);
  near(ball.y, 0.5, 1e-6);
  near(ball.vy, 5, 1e-6);
  near(world.step(100, { untilHit: true }), 1, 1e-6);
  near(world.time, 2, 1e-6);
  expect(hits.length).toBe(2);
});

test("untilHit resolves every hit of the instant, and none after it", () => {
  const world = new World();
  const row = times(4, (i) => world.add({ shape, x: i ? i + 2 : 0, vx: i ? 0 : 1, ...ELASTIC }));
  world.add({ type: "static", shape: box(1, 9), x: 6.01, ...ELASTIC });
  const hits = record(world, "hit");
  near(world.step(10, { untilHit: true }), 2, 1e-6);
  expect(hits.length).toBe(3);
  near(row[3].vx, 1, 1e-6);
});

test("untilHit is not stopped by sensors, swarms or resting bodies", () => {
  const world = earth();
  addFloor(world);
  const crate = world.add({ shape: box(1, 1), x: 9, y: 0.5 });
  world.step(DT);
  world.add({ shape, y: 100 });
  world.add({ type: "static", shape, y: 95, sensor: true });
  world.addSwarm({ radius: 0.1 }).spawn({ x: -9, y: 1 });
  near(world.step(2, { untilHit: true }), 2, 1e-12);
  near(crate.y, 0.5, 0.01);
});

test("advance runs the steps that are due, and keeps the rest", () => {
  const world = new World({ stepRate: 100 });
  const steps = record(world, "beforeStep");
  expect([0.004, 0.004, 0.004, 0.025, 0].map((seconds) => world.advance(seconds))).toEqual([0, 0, 1, 2, 0]);
  expect(steps.map(({ dt }) => dt)).toEqual([0.01, 0.01, 0.01]);
});

test("advance by the step's own length runs one step each time", () => {
  const world = new World();
  expect(new Set(times(1000, () => world.advance(DT)))).toEqual(new Set([1]));
});

test("advance drops the time of a long pause", () => {
  const world = new World();
  expect(world.advance(3600)).toBe(15);
  expect(world.advance(DT)).toBe(1);
});

test("random is uniform, seeded and part of the state", () => {
  const draw = (world: World) => times(2000, () => world.random());
  const world = new World({ seed: 7 });
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  const values = draw(world);
  expect(values.every((value) => value >= 0 && value < 1)).toBe(true);
  near(sum(values) / 2000, 0.5, 0.03);
  expect(world.hash()).not.toBe(hash);
  world.restore(snapshot);
  expect(draw(world)).toEqual(values);
  expect(draw(new World({ seed: 7 }))).toEqual(values);
  expect(draw(new World({ seed: 8 }))).not.toEqual(values);
});

test("bodies are listed in order of creation, and may be removed in the loop", () => {
  const world = new World();
  times(10, (data) => world.add({ shape, x: 2 * data, data }));
  const seen = [];
  for (const body of world.bodies) {
    seen.push(body.data);
    if (body.data % 3 > 0) body.remove();
  }
  world.step(DT);
  const late = world.add({ shape, y: 9, data: 10 });
  expect(seen).toEqual(times(10, (i) => i));
  expect(world.bodies.map(({ data }) => data)).toEqual([0, 3, 6, 9, 10]);
  expect(world.bodyAt(late.index)).toBe(late);
});

test("poses blend the last two steps, but not across a birth or a teleport", () => {
  const world = new World();
  const [mover, jumper] = [0, 9].map((y) => world.add({ shape, y, vx: 4, spin: 2 }));
  world.step(0.5);
  const poseOf = ({ index }, alpha?) => [...world.poses(alpha).subarray(3 * index, 3 * index + 3)];
  const closeTo = (...values: number[]) => values.map((value) => expect.closeTo(value, 9));
  expect(poseOf(mover)).toEqual(closeTo(2, 0, 1));
  expect(poseOf(mover, 0.25)).toEqual(closeTo(0.5, 0, 0.25));
  jumper.x = 50;
  expect(poseOf(jumper, 0.25)[0]).toBe(50);
  expect(poseOf(world.add({ shape, x: -7, y: 3, angle: 1, vx: 5 }), 0.25)).toEqual(closeTo(-7, 3, 1));
  world.advance(1.5 * DT);
  nearVec(mover.drawPose, vec(2 + 2 * DT, 0), 1e-9);
});

test("an array from poses survives the growth of the world", () => {
  const world = new World();
  const first = world.add({ shape, x: 3 });
  const poses = world.poses();
  times(20_000, (i) => world.add({ shape, x: 2 * i, y: 5 }));
  world.step(DT);
  expect([poses[3 * first.index], first.x, world.bodies.at(-1).x]).toEqual([3, 3, 39_998]);
});

test("the hash sees the last bit of a position, and not data", () => {
  const hashOf = (options) => {
    const world = new World();
    world.add({ shape, x: 1, ...options });
    return world.hash();
  };
  expect(hashOf({ data: "a" })).toBe(hashOf({ data: "b" }));
  expect(hashOf({ x: 1 + Number.EPSILON })).not.toBe(hashOf({}));
});

test("restore goes back and forward, and brings handles with it, silently", () => {
  const world = earth();
  addFloor(world);
  const data = { name: "old" };
  const old = world.add({ shape, y: 0.6, data });
  const joint = world.addJoint({ type: "target", a: old, target: vec(0, 0.4) });
  run(world, 0.5);
  const [before, { index, y }] = [world.snapshot(), old];
  old.remove();
  run(world, 0.1);
  const young = world.add({ shape, x: 3, y: 2 });
  const swarm = world.addSwarm({ radius: 0.1 });
  const [after, hash] = [world.snapshot(), world.hash()];
  const events = record(world, "begin", "hit", "end");

  world.restore(before);
  expect([old.alive, joint.alive, young.alive, world.swarms.length]).toEqual([true, true, false, 0]);
  expect([old.index, old.y]).toEqual([index, y]);
  expect(old.data).toBe(data);
  expect(world.bodies[1]).toBe(old);
  expect(() => young.x).toThrow(/removed/);

  world.restore(after);
  expect([old.alive, joint.alive, young.alive, world.hash()]).toEqual([false, false, true, hash]);
  expect(world.swarms[0]).toBe(swarm);
  expect(events.length).toBe(0);
  run(world, 1);
  expect(events.length).toBeGreaterThan(0);
});

test("the maths functions agree with Math", () => {
  forAll(
    { x: between(-50, 50), y: between(-50, 50) },
    ({ x, y }) => {
      near(sin(x), Math.sin(x), 1e-14);
      near(cos(x), Math.cos(x), 1e-14);
      near(atan2(y, x), Math.atan2(y, x), 1e-14);
      within(exp(x), Math.exp(x), 1e-14);
    },
    500,
  );
  expect([sin(0), cos(0), atan2(0, 0), exp(0), exp(-1e9), exp(-Infinity)]).toEqual([0, 1, 0, 1, 0, 0]);
});
