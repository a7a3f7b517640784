// In a file of its own, as it lowers the process's limit on WebAssembly memory from 4 GiB to 32 MiB.
import { setFlagsFromString } from "node:v8";
import { box, circle, tiles } from "carom";
import { expect, test } from "vitest";
import { addFloor, earth, expectFinite, namesOf, near, record, run, times } from "../support.ts";

setFlagsFromString("--wasm-max-mem-pages=512");

const GRID = tiles(new Array(1000).fill(new Uint8Array(1000)), 1);

const CHEQUERS = tiles(
  times(60, (j) => times(60, (i) => (i + j) % 2)),
  1,
);

const FILLERS = {
  bodies: (world, i) => world.add({ shape: box(0.5, 0.5), x: i % 300, y: 10 + Math.floor(i / 300) }),
  "static bodies": (world, i) => world.add({ type: "static", shape: circle(0.2), x: i, y: -10 }),
  tiles: (world) => world.add({ shape: GRID, y: 10 }),
  "moving tiles": (world) => world.add({ type: "kinematic", shape: CHEQUERS, y: 10, mask: 0 }),
  joints: (world) => world.addJoint({ type: "target", a: world.bodies[1] }),
  members: (world) => world.swarms[0].burst({ y: 10, count: 1000, speed: 1 }),
};

test.each(Object.keys(FILLERS))("G5 when %s use up the memory, one is refused and the world goes on", (kind) => {
  const world = earth();
  addFloor(world);
  const ball = world.add({ shape: circle(0.5), y: 0.5 });
  const swarm = world.addSwarm({ radius: 0.1 });
  run(world, 0.1);
  const made = [];
  expect(() => times(1e6, (i) => made.push(FILLERS[kind](world, i)))).toThrow("out of memory");
  expect(world.bodies.length + world.joints.length + swarm.count / 1000).toBe(2 + made.length);
  for (const thing of made) thing?.remove();
  swarm.clear();
  ball.y = 3;
  run(world, 1.5);
  near(ball.y, 0.5, 0.01);
  expect(world.raycast({ x: 0, y: 1000 }, { x: 0, y: -1000 }).body).toBe(ball);
});

/** Each needs far more memory in a step than it took to make. */
const HOGS = {
  contacts: (world, size) => times(size, (i) => world.add({ shape: box(60, 0.1), y: 50, angle: i, x: 0.3 * (i % 7) })),
  "touching bodies": (world, size) => {
    const made = [];
    const add = (i) => world.add({ shape: box(size / 1600, 1), x: 100 + (i % 99), y: 0.9 * Math.floor(i / 99) });
    while (world.memoryBytes < 20e6) made.push(add(made.length));
    return made;
  },
  events: (world, size) => {
    const walls = [99, 101].map((x) => world.add({ type: "static", shape: box(1, 900), x, y: 500 }));
    world.swarms[0].burst({ x: 100, y: 500, count: 10 * size, speed: 3000, spread: 0.1 });
    return walls;
  },
};

test.each(Object.keys(HOGS).flatMap((kind) => [1700, 2000, 2300].map((size) => [kind, size])))(
  "G5 when %s use up the memory in a step, it throws and the world goes on (%d)",
  (kind, size) => {
    const world = earth();
    addFloor(world, { shape: box(20, 1) });
    const ball = world.add({ shape: circle(0.5), y: 0.5 });
    const swarm = world.addSwarm({ radius: 0.1 });
    swarm.on("hit", () => {});
    const touches = record(ball, "begin", "end");
    run(world, 1);
    const made = HOGS[kind](world, size);
    expect(() => run(world, 0.2)).toThrow("out of memory");
    expectFinite(world.bodies);
    expect(new Set(swarm.ids()).size).toBe(kind === "events" ? 10 * size : 0);
    for (const thing of made) thing.remove();
    swarm.clear();
    run(world, 0.1);
    ball.y = 3;
    run(world, 1.5);
    near(ball.y, 0.5, 0.01);
    expect(namesOf(touches)).toEqual(["begin", "end", "begin"]);
    expect(world.raycast({ x: 0, y: 1000 }, { x: 0, y: -1000 }).body).toBe(ball);
  },
);
