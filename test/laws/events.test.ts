import { box, capsule, circle, World } from "carom";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addFloor,
  addRoom,
  anySeed,
  between,
  DT,
  earth,
  forAll,
  logBetween,
  namesOf,
  near,
  randomFrom,
  record,
  run,
  times,
} from "../support.ts";
import { law } from "./frames.ts";

/** Fails on a `begin` of a pair that touches, or an `end` of one that does not. Returns the pairs that touch. */
function watchPairs(world: World) {
  const touching = new Set<string>();
  const pair = ({ a, b }) => `${Math.min(a.index, b.index)} ${Math.max(a.index, b.index)}`;
  world.on("begin", (event) => {
    expect(touching.has(pair(event)), "a second begin").toBe(false);
    touching.add(pair(event));
  });
  world.on("end", (event) => expect(touching.delete(pair(event)), "an end has its begin").toBe(true));
  return touching;
}

function tenLandings() {
  const world = earth();
  const floor = addFloor(world);
  return { world, floor, discs: times(10, (i) => world.add({ shape: circle(0.5), x: 2 * i, y: 1, restitution: 0.5 })) };
}

test.each(["hit", "begin"])("D1 %s listeners may remove and add bodies", (name) => {
  const { world, floor, discs } = tenLandings();
  const touching = watchPairs(world);
  for (const kind of ["begin", "hit"]) world.on(kind, ({ a, b }) => expect(a.alive && b.alive).toBe(true));
  const landed = [];
  world.on(name, ({ a, b }) => {
    const disc = a === floor ? b : a;
    landed.push(discs.indexOf(disc));
    world.add({ shape: circle(0.5), x: disc.x, y: 500 });
    disc.remove();
  });
  run(world, 2);
  expect(landed.toSorted()).toEqual(times(10, (i) => i));
  expect([world.bodies.length, touching.size]).toEqual([11, 0]);
});

test("D1 events stay paired, and name only the living, while listeners churn a crowd", () => {
  forAll(
    { seed: anySeed },
    ({ seed }) => {
      const world = earth();
      const random = randomFrom(seed);
      const touching = watchPairs(world);
      addRoom(world, 3);
      const spawn = () => {
        const shape = [circle(0.3), box(0.6, 0.4), capsule(0.4, 0.15)][Math.floor(random(0, 3))];
        const start = { x: random(-2, 2), y: random(-2, 2), vx: random(-30, 30), vy: random(-30, 30) };
        world.add({ shape, ...start, restitution: random(), sensor: random() < 0.15 });
      };
      times(20, spawn);
      let removals = 0;
      for (const name of ["begin", "hit"]) {
        world.on(name, ({ a, b }) => {
          expect(a.alive && b.alive).toBe(true);
          const victim = random() < 0.5 ? a : b;
          if (victim.type === "static" || random() > 0.1) return;
          victim.remove();
          removals++;
          spawn();
        });
      }
      run(world, 1.5);
      for (const body of world.bodies) body.remove();
      world.step(DT);
      expect(removals).toBeGreaterThan(0);
      expect([...touching]).toEqual([]);
    },
    10,
  );
});

for (const [change, apply] of Object.entries({
  removed: (body) => body.real.remove(),
  "filtered out": (body) => Object.assign(body.real, { mask: 0 }),
  teleported: (body) => body.place(0, 50),
})) {
  law(`D2 a box that is ${change} ends each of its touches once`, (frame) => {
    for (const rest of [0.1, 3]) {
      const world = frame.earth();
      const floor = addFloor(world);
      const sensor = world.add({ type: "static", shape: box(3, 3), y: 1, sensor: true });
      const crate = world.add({ shape: box(1, 1), y: 0.5 });
      const ends = record(world, "end");
      run(world, rest);
      expect(ends.length).toBe(0);
      apply(crate);
      world.step(DT);
      const others = ends.map(({ a, b }) => [floor, sensor].indexOf(a === crate ? b : a));
      expect(others.toSorted()).toEqual([0, 1]);
      run(world, 0.5);
      expect(ends.length).toBe(2);
    }
  });
}

law("D3 a body that crosses a thin sensor within a step begins and ends once", (frame) => {
  const shape = fc.constantFrom(circle(0.05), box(0.1, 0.1), capsule(0.05, 0.025));
  const type = fc.constantFrom("static", "kinematic", "dynamic");
  forAll({ shape, type, speed: logBetween(100, 10_000), when: between(1.1, 1.8) }, ({ shape, type, speed, when }) => {
    const world = frame.space();
    world.add({ type, shape: box(0.02, 4), sensor: true });
    const body = world.add({ shape, x: -0.06 - speed * when * DT, vx: speed });
    const events = record(world, "begin", "hit", "end");
    run(world, 2 * DT);
    expect(namesOf(events)).toEqual(["begin", "end"]);
    near(events[0].time, when * DT, 1e-4, "the time of begin");
    near(events[1].time, when * DT + 0.12 / speed, 1e-4, "the time of end");
    near(body.vx, speed, 1e-12 * speed);
  });
});

test("D6 a listener's error reaches the caller, after the other events", () => {
  const [{ world }, calm] = [tenLandings(), tenLandings().world];
  const error = new Error("from a listener");
  const stop = world.on("hit", () => {
    stop();
    throw error;
  });
  const [events, calmEvents] = [world, calm].map((source) => record(source, "begin", "hit", "end"));
  const caught = [];
  for (let i = 0; i < 60; i++) {
    calm.step(DT);
    try {
      world.step(DT);
    } catch (thrown) {
      caught.push(thrown);
    }
  }
  expect(caught).toEqual([error]);
  expect(namesOf(events)).toEqual(namesOf(calmEvents));
  expect(world.hash()).toBe(calm.hash());
});

test("D6 a world is whole after a beforeStep listener throws", () => {
  const world = new World();
  const body = world.add({ shape: circle(1), vx: 1 });
  const stop = world.on("beforeStep", () => {
    throw new Error("from a listener");
  });
  expect(() => world.advance(DT)).toThrow("from a listener");
  stop();
  run(world, 1);
  expect(world.time).toBeGreaterThan(0.99);
  near(body.x, world.time, 1e-12);
});
