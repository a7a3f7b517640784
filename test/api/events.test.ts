import { box, circle, World } from "carom";
import { expect, test } from "vitest";
import {
  addFloor,
  addRoom,
  DT,
  ELASTIC,
  earth,
  namesOf,
  near,
  nearVec,
  randomFrom,
  record,
  run,
  times,
  vec,
} from "../support.ts";

const shape = circle(0.5);
const TOUCHES = ["begin", "hit", "end"];

function drop(options = {}) {
  const world = earth();
  const floor = addFloor(world);
  return { world, floor, ball: world.add({ shape, y: 2.5, ...options }) };
}

test("a bounce inside one step gives begin, hit and end", () => {
  const { world } = drop({ restitution: 0.9 });
  const events = record(world, ...TOUCHES);
  run(world, 1);
  expect(namesOf(events)).toEqual(TOUCHES);
  near(events[0].time, Math.sqrt(0.4), 1e-6);
});

test.each([shape, box(1, 1), [box(1, 1, { x: -1 }), box(1, 1, { x: 1 })]].map((shape) => [shape]))(
  "a dead landing gives one begin and one hit, then nothing through sleep and waking (%#)",
  (shape) => {
    const { world, ball } = drop({ shape });
    const events = record(world, ...TOUCHES);
    run(world, 3);
    ball.wake();
    run(world, 1);
    expect(namesOf(events)).toEqual(["begin", "hit"]);
    near(events[1].impulse / ball.mass, Math.sqrt(40), 1e-3);
  },
);

test("a body's own events have it as a, and the normal points away from it", () => {
  const { world, floor, ball } = drop({ restitution: 0.9 });
  const bystander = world.add({ shape, y: 100 });
  const [ofBall, ofFloor, ofBystander] = [ball, floor, bystander].map((body) => record(body, ...TOUCHES));
  run(world, 1);
  expect(ofBall.map(({ a, b }) => a === ball && b === floor)).toEqual([true, true, true]);
  expect(ofFloor.map(({ a, b }) => a === floor && b === ball)).toEqual([true, true, true]);
  nearVec(ofBall[1].normal, vec(0, -1), 1e-9);
  nearVec(ofFloor[1].normal, vec(0, 1), 1e-9);
  expect(ofBystander.length).toBe(0);
});

test("events come in time order, after their step, and are safe to keep", () => {
  const world = new World();
  const random = randomFrom(1);
  addRoom(world, 5, ELASTIC);
  times(36, (i) => {
    const [x, y] = [1.4 * (i % 6) - 3.5, 1.4 * Math.floor(i / 6) - 3.5];
    world.add({ shape, x, y, vx: random(-40, 40), vy: random(-40, 40), ...ELASTIC });
  });
  const events = record(world, ...TOUCHES);
  const kept = [];
  world.on("hit", (event) => {
    kept.push([event, { ...event.point }, event.time]);
    near(event.time, world.time - DT / 2, DT / 2 + 1e-12, "the hit's time");
  });
  run(world, 1);
  const order = events.map(({ time }) => time);
  expect(order).toEqual(order.toSorted((a, b) => a - b));
  expect(kept.length).toBeGreaterThan(500);
  for (const [event, point, time] of kept) expect([event.point, event.time]).toEqual([point, time]);
});

test("a listener sees the state at the end of the step, and may change it", () => {
  const { world, ball } = drop({ restitution: 1 });
  ball.on("hit", ({ time, speed }) => {
    near(ball.vy, speed - 10 * (world.time - time), 1e-6);
    Object.assign(ball, { y: 50, vy: 0, gravityScale: 0 });
  });
  run(world, 1);
  expect(ball.y).toBe(50);
});

test("a listener may unsubscribe itself without disturbing the others", () => {
  const world = new World();
  const calls = [];
  const stop = world.on("beforeStep", () => {
    calls.push("once");
    stop();
    stop();
  });
  world.on("beforeStep", () => calls.push("always"));
  run(world, 2 * DT);
  expect(calls).toEqual(["once", "always", "always"]);
});

test("a listener added late still gets the end of a touch", () => {
  const { world, ball } = drop();
  run(world, 1);
  const events = record(world, ...TOUCHES);
  ball.vy = 5;
  run(world, 0.1);
  expect(namesOf(events)).toEqual(["end"]);
});

test("a sensor notices a kinematic body, and a sleeper that it is put on", () => {
  const { world, ball } = drop();
  run(world, 3);
  const zone = world.add({ type: "static", shape: box(4, 1), y: 1, sensor: true });
  const walker = world.add({ type: "kinematic", shape: circle(0.1), x: -3, y: 1.3, vx: 6 });
  const events = record(zone, ...TOUCHES);
  run(world, 1);
  const expected = [
    ["begin", ball.index],
    ["begin", walker.index],
    ["end", walker.index],
  ];
  expect(events.map(({ name, b }) => [name, b.index])).toEqual(expected);
});

test("bodies made overlapping and parting begin and end with no hit", () => {
  const world = new World();
  world.add({ shape, vx: -1 });
  world.add({ shape, x: 0.9, vx: 1 });
  const events = record(world, ...TOUCHES);
  run(world, 1);
  expect(namesOf(events)).toEqual(["begin", "end"]);
});

test.each(["begin", "hit"])(
  "once a listener of a %s removes a body, the others hear of it only to keep their pairs",
  (name) => {
    const world = new World();
    const [a, b] = [-1, 1].map((side) => world.add({ shape, x: side, vx: -side }));
    world.on(name, () => a.remove());
    const [ofWorld, ofB] = [record(world, name), record(b, ...TOUCHES)];
    run(world, 1);
    expect(namesOf(ofWorld)).toEqual(name === "begin" ? ["begin"] : []);
    expect(namesOf(ofB)).toEqual(name === "begin" ? [] : ["begin", "end"]);
  },
);
