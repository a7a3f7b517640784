import { box, circle, World } from "carom";
import { expect, test } from "vitest";
import { addFloor, addRoom, DT, earth, near, nearVec, record, run, times, vec, within } from "../support.ts";

const pairs = (values: ArrayLike<number>) => times(values.length / 2, (i) => vec(values[2 * i], values[2 * i + 1]));

/** One member, flying along x at 10 m/s toward a wall whose face is at x = 2.15. */
function shot(swarmOptions = {}, wallOptions = {}) {
  const world = new World();
  const wall = world.add({ type: "static", shape: box(1, 10), x: 2.65, ...wallOptions });
  const swarm = world.addSwarm({ radius: 0.1, ...swarmOptions });
  const id = swarm.spawn({ x: 0, y: 0, vx: 10, vy: 0 });
  return { world, wall, swarm, id, hits: record(swarm, "hit") };
}

test("members fly the parabola, and keep their order across the arrays", () => {
  const world = earth();
  const swarm = world.addSwarm({ radius: 0.1, gravityScale: 0.5 });
  const ids = times(7, (vx) => swarm.spawn({ x: 0, y: 0, vx, vy: 1 }));
  run(world, 1);
  swarm.remove(ids[2]);
  expect([swarm.count, swarm.ids().length, swarm.ages().length, swarm.positions().length]).toEqual([6, 6, 6, 12]);
  for (const [i, id] of [...swarm.ids()].entries()) {
    nearVec(pairs(swarm.positions())[i], vec(ids.indexOf(id), -1.5), 1e-9);
    nearVec(pairs(swarm.velocities())[i], vec(ids.indexOf(id), -4), 1e-9);
    near(swarm.ages()[i], 1, 1e-6);
  }
  expect([...swarm.ids()]).not.toContain(ids[2]);
});

test("a hit reports the member, body, point, normal, time and speed", () => {
  const { world, wall, swarm, id, hits } = shot({ restitution: 0.5 }, { mask: 0 });
  run(world, 0.5);
  expect(hits.map((hit) => [hit.id, hit.body === wall, hit.removed])).toEqual([[id, true, false]]);
  nearVec(hits[0].point, vec(2.15, 0), 1e-6);
  nearVec(hits[0].normal, vec(-1, 0), 1e-6);
  near(hits[0].time, 0.205, 1e-6);
  near(hits[0].speed, 10, 1e-6);
  near(swarm.velocities()[0], -5, 1e-6);
});

test.each([
  ["removed", { removeOn: 2 }, { category: 2 }, [], [true]],
  ["bounced", { removeOn: 2, bounceOff: 4 }, { category: 4 }, [-10], [false]],
  ["let through", { removeOn: 2, bounceOff: 4 }, { category: 8 }, [10], []],
  ["let through a sensor", { removeOn: ~0 }, { sensor: true }, [10], []],
  ["let out of a body that it starts in", { removeOn: ~0 }, { x: 0.2 }, [10], []],
  ["let through the back of a one-way wall", {}, { oneWay: vec(1, 0) }, [10], []],
])("a member is %s", (_, swarmOptions, wallOptions, speeds, removals) => {
  const { world, swarm, hits } = shot(swarmOptions, wallOptions);
  run(world, 1);
  expect(pairs(swarm.velocities()).map(({ x }) => Math.round(x))).toEqual(speeds);
  expect(hits.map(({ removed }) => removed)).toEqual(removals);
});

test.each([
  [0, -10, 0],
  [1, -5, 5],
])("a member of mass %d leaves at %d, and its target at %d", (mass, rebound, push) => {
  const { world, wall, swarm } = shot({ mass }, { type: "dynamic", mass: 3 });
  run(world, 1);
  near(swarm.velocities()[0], rebound, 1e-6);
  near(wall.vx, push, 1e-6);
});

test("members pass through each other, and positions blend", () => {
  const world = new World();
  const swarm = world.addSwarm({ radius: 0.5 });
  for (const side of [1, -1]) swarm.spawn({ x: 2 * side, y: 0, vx: -4 * side, vy: 0 });
  world.step(1);
  expect(pairs(swarm.positions())).toEqual([vec(-2, 0), vec(2, 0)]);
  expect(pairs(swarm.positions(0.25))).toEqual([vec(1, 0), vec(-1, 0)]);
});

test("members slow with linearDamping, and go at the end of their lifetime", () => {
  const { world, swarm } = shot({ linearDamping: 2, lifetime: 1, bounceOff: 0 });
  run(world, 1 - DT);
  within(swarm.velocities()[0], 10 * Math.exp(-2 * (1 - DT)), 0.002);
  run(world, 2 * DT);
  expect(swarm.count).toBe(0);
});

test("a burst fans out within its spread", () => {
  const swarm = new World().addSwarm({ radius: 0.1 });
  swarm.burst({ x: 1, y: 2, count: 200, speed: 5, angle: 1, spread: 0.5 });
  expect(pairs(swarm.positions())).toEqual(times(200, () => vec(1, 2)));
  for (const { x, y } of pairs(swarm.velocities())) near(Math.hypot(x, y), 5, 1e-9);
  const headings = pairs(swarm.velocities()).map(({ x, y }) => Math.atan2(y, x));
  near(Math.min(...headings), 0.75, 0.02);
  near(Math.max(...headings), 1.25, 0.02);
});

test("an id is not given twice, and removing a member that has gone is harmless", () => {
  const { swarm, id } = shot();
  swarm.remove(id);
  const next = swarm.spawn({ x: 0, y: 0 });
  swarm.remove(id);
  expect([...swarm.ids()]).toEqual([next]);
  swarm.clear();
  expect(swarm.count).toBe(0);
  expect([id, next]).not.toContain(swarm.spawn({ x: 0, y: 0 }));
});

test("a swarm grows as needed, and none of it leaves a room with a spinning bar", () => {
  const world = earth();
  addRoom(world, 5, {}, 0.1);
  world.add({ type: "kinematic", shape: box(6, 0.2), spin: 3 });
  const swarm = world.addSwarm({ radius: 0.05 });
  swarm.spawn({ x: 4, y: 4 });
  const early = swarm.positions();
  swarm.burst({ x: 0, y: 4, count: 10_000, speed: 60 });
  run(world, 1);
  expect([early[0], swarm.count]).toEqual([4, 10_001]);
  expect(swarm.positions().filter((value) => !(Math.abs(value) < 5)).length).toBe(0);
});

test.each([0, 0.5])("a member of restitution %d comes to rest on a floor", (restitution) => {
  const world = earth();
  addFloor(world);
  const swarm = world.addSwarm({ radius: 0.1, restitution });
  swarm.spawn({ x: 0, y: 1 });
  run(world, 3);
  const hits = record(swarm, "hit");
  run(world, 1);
  near(swarm.positions()[1], 0.1, 0.005);
  expect(hits.length).toBe(0);
});

test("a hit listener may remove the body, spawn, and remove the swarm", () => {
  const world = new World();
  const targets = times(5, (i) => world.add({ shape: circle(0.4), x: 3, y: i }));
  const swarm = world.addSwarm({ radius: 0.05, removeOn: 1 });
  times(10, (i) => swarm.spawn({ x: 0, y: i >> 1, vx: 50 }));
  let calls = 0;
  swarm.on("hit", ({ body }) => {
    expect(body.alive).toBe(true);
    body.remove();
    swarm.spawn({ x: -9, y: 0 });
    if (++calls === 5) world.removeSwarm(swarm);
  });
  run(world, 0.2);
  expect([calls, targets.some(({ alive }) => alive), world.swarms.length]).toEqual([5, false, 0]);
});
