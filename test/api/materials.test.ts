import { box, chain, circle, World } from "carom";
import { expect, test } from "vitest";
import { addFloor, earth, near, nearVec, points, run, vec, velocityOf, within } from "../support.ts";

const disc = circle(0.5);

/** A disc after it has met a floor at (4, -2), with no gravity. */
function afterGlance(discOptions, floorOptions = {}) {
  const world = new World();
  addFloor(world, floorOptions);
  const body = world.add({ shape: disc, y: 1.01, vx: 4, vy: -2, ...discOptions });
  run(world, 0.5);
  return body;
}

test("a pair's friction is the geometric mean, and a shape's own overrides its body's", () => {
  const world = earth();
  addFloor(world, { friction: 0.8 });
  const slider = world.add({ shape: box(2, 1, { friction: 0.2 }), y: 0.5, vx: 6, friction: 5 });
  run(world, 3);
  within(slider.x, 36 / (2 * 4), 0.01);
});

test("a change of friction reaches a contact that exists", () => {
  const world = earth();
  addFloor(world);
  const slider = world.add({ shape: box(2, 1), y: 0.5, vx: 6, friction: 0 });
  run(world, 0.5);
  slider.friction = 0.6;
  run(world, 0.5);
  within(slider.vx, 3, 0.01);
});

test("a pair's restitution and bounceDrag are the larger ones", () => {
  const body = afterGlance({ restitution: 0.2, bounceDrag: 0.25, friction: 0 }, { restitution: 0.5, bounceDrag: 0.1 });
  nearVec(velocityOf(body), vec(3, 1), 1e-6);
});

test("friction acts in a hit: it slows and spins a disc, up to rolling", () => {
  const slick = afterGlance({ restitution: 0.5, friction: 0.1 }, { friction: 0.1 });
  near(slick.vx, 3.7, 1e-6);
  near(slick.spin, -1.2, 1e-6);
  const rough = afterGlance({ restitution: 0.5, friction: 1 }, { friction: 1 });
  near(rough.vx, 8 / 3, 1e-6);
  near(rough.spin, -16 / 3, 1e-6);
});

test("a disc rolls on for ever, unless it has rollingResistance", () => {
  const [free, resisted] = [0, 0.1].map((rollingResistance) => {
    const world = earth();
    addFloor(world);
    const body = world.add({ shape: disc, y: 0.5, vx: 2, spin: -4, rollingResistance });
    run(world, 10);
    return body;
  });
  within(free.vx, 2, 0.01);
  expect(resisted.sleeping).toBe(true);
  expect(resisted.x).toBeGreaterThan(1);
});

test("a conveyor brings a box to its speed, and wakes it when it starts", () => {
  const world = earth();
  const belt = addFloor(world);
  const crate = world.add({ shape: box(1, 1), y: 0.5 });
  run(world, 3);
  belt.surfaceSpeed = 2;
  run(world, 3);
  within(crate.vx, 2, 0.01);
});

test.each([
  [{ category: 2 }, { mask: 2 }, true],
  [{ category: 2 }, { mask: ~2 }, false],
  [{ mask: ~4 }, { category: 4 }, false],
  [{ category: 2 ** 31 }, { mask: 1 << 31 }, true],
  [{ shape: circle(0.5, { mask: 0 }) }, {}, false],
  [{ shape: circle(0.5, { mask: 1 }), mask: 0 }, {}, true],
  [{ shape: circle(0.5, { sensor: true }) }, {}, false],
  [{}, { sensor: true }, false],
])("filters and sensors decide whether a pair collides (%#)", (discOptions, floorOptions, collides) => {
  near(afterGlance(discOptions, floorOptions).vy, collides ? 0 : -2, 1e-3);
});

test("a chain is solid from both sides", () => {
  const world = new World();
  world.add({ shape: chain(points([-9, 0], [9, 0])) });
  const discs = [1, -1].map((side) => world.add({ shape: disc, x: side, y: 2 * side, vy: -5 * side, restitution: 1 }));
  run(world, 1);
  expect(discs.map(({ vy }) => vy)).toEqual([expect.closeTo(5, 6), expect.closeTo(-5, 6)]);
});

test("oneWay turns with its body", () => {
  near(afterGlance({}, { oneWay: vec(0, 1) }).vy, 0, 1e-3);
  near(afterGlance({}, { oneWay: vec(0, 1), angle: Math.PI }).vy, -2, 1e-9);
});

test("dropThrough lets one body through one platform", () => {
  const world = earth();
  for (const y of [0, -3]) addFloor(world, { shape: box(20, 0.2), y: y - 0.1, oneWay: vec(0, 1) });
  const [dropper, stayer] = [0, 3].map((x) => world.add({ shape: box(1, 1), x, y: 0.5 }));
  run(world, 3);
  dropper.dropThrough();
  run(world, 2);
  near(dropper.y, -2.5, 0.01);
  near(stayer.y, 0.5, 0.01);
  dropper.vy = 9;
  run(world, 3);
  near(dropper.y, 0.5, 0.01);
});
