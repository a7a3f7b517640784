import { box, capsule, chain, circle, type Piece, polygon, tiles, type Vec, World } from "carom";
import { expect, test } from "vitest";
import { dot, gapBetween, star } from "../shapes/geometry.ts";
import { anySeed, apart, forAll, near, nearVec, points, randomFrom, run, times, toWorld, vec } from "../support.ts";

test("D4 a ray is right before any step, after a move, and after a restore", () => {
  const world = new World();
  const cast = () => world.raycast(vec(0, 20), vec(0, -20));
  expect(cast()).toBeNull();
  const target = world.add({ type: "static", shape: box(20, 20) });
  const expectTopAt = (y: number) => {
    const { body, distance, point, normal } = cast();
    expect(body).toBe(target);
    near(distance, 20 - y, 1e-9);
    nearVec(point, vec(0, y), 1e-9);
    nearVec(normal, vec(0, 1), 1e-9);
  };
  expectTopAt(10);
  const snapshot = world.snapshot();
  target.y = 3;
  expectTopAt(13);
  target.x = 100;
  expect(cast()).toBeNull();
  world.restore(snapshot);
  expectTopAt(10);
});

test.each([1, -1])("E1 a concave dart has its own area, centre and inside (winding %i)", (winding) => {
  const dart = points([0, 0], [60, 24], [0, 48], [10, 24]);
  const world = new World();
  const body = world.add({ shape: polygon(winding > 0 ? dart : dart.toReversed()), x: 100, y: 100 });
  near(body.mass, 1200, 1e-9);
  nearVec(body.centerOfMass, vec(370 / 3, 124), 1e-9);
  nearVec(body, vec(100, 100), 1e-12);
  expect(world.queryPoint(vec(105, 124)).length).toBe(0);
  expect(world.queryPoint(vec(130, 124)).map(({ index }) => index)).toEqual([body.index]);
});

function placed(shape, pose): Piece[] {
  const cell = (n: number) => {
    const [x, y] = [n % shape.columns, Math.floor(n / shape.columns)].map((i) => (i + 0.5) * shape.size);
    return box(shape.size, shape.size, { x, y }).pieces;
  };
  const pieces = shape.kind === "tiles" ? [...shape.cells].flatMap((solid, n) => (solid ? cell(n) : [])) : shape.pieces;
  return pieces.map(({ points, radius }) => ({ points: points.map((point) => toWorld(pose, point)), radius }));
}

const overlap = (some: Piece[], others: Piece[]) => some.some((a) => others.some((b) => gapBetween(a, b) <= 0));

/** How far along `travel` the probe first touches the body, by bisection on the area that its edges sweep. */
function firstTouch(probe: Piece[], travel: Vec, body): number {
  const solids = body.shapes
    .map((shape) => placed(shape, body))
    .filter((pieces) => !overlap(probe, pieces))
    .flat();
  const touchesBy = (t: number) => {
    const moved = ({ x, y }) => vec(x + t * travel.x, y + t * travel.y);
    const swept = probe.flatMap(({ points, radius }) =>
      points.map((a, i) => {
        const b = points[(i + 1) % points.length];
        return { points: a === b ? [a, moved(a)] : [a, b, moved(b), moved(a)], radius };
      }),
    );
    return overlap(swept, solids);
  };
  if (!touchesBy(1)) return Infinity;
  let t = 0;
  for (let half = 0.5; half > 1e-9; half /= 2) if (!touchesBy(t + half)) t += half;
  return t * Math.hypot(travel.x, travel.y);
}

/** A world that has been stepped, then changed without a step, and the means to ask it random questions. */
function randomWorld(seed: number) {
  const random = randomFrom(seed);
  const pick = (list) => list[Math.floor(random(0, list.length))];
  const place = () => ({ x: random(-10, 10), y: random(-10, 10), angle: random(-3, 3) });
  const convex = (at = {}) =>
    pick([
      circle(random(0.1, 2), at),
      box(random(0.2, 4), 1, { ...at, radius: pick([0, 0.1]) }),
      capsule(random(0.1, 3), 0.3, at),
    ]);
  const world = new World();
  const add = () => {
    const type = pick(["static", "kinematic", "dynamic"]);
    const terrain = [
      chain(star(seed, 5, 1, 3)),
      tiles(
        times(3, () => times(4, () => random() < 0.6)),
        0.8,
      ),
    ];
    const shape = pick([
      convex(),
      convex(),
      [convex({ x: -2 }), convex({ y: 2 })],
      polygon(star(seed, 7, 0.5, 2.5)),
      ...(type === "static" ? terrain : []),
    ]);
    const motion = type === "static" ? {} : { vx: random(-9, 9), spin: random(-3, 3) };
    world.add({ type, shape, ...place(), ...motion, category: pick([1, 2, 1 << 31]) });
  };
  times(20, add);
  run(world, pick([0, 0.1]));
  times(3, () => pick(world.bodies).remove());
  times(3, () => Object.assign(pick(world.bodies), place()));
  times(3, add);
  const mask = pick([~0, ~0, ~2, 1]);
  return { world, place, convex, mask, visible: world.bodies.filter(({ category }) => category & mask) };
}

const indices = (bodies) => bodies.map(({ index }) => index).sort((a, b) => a - b);

test("D5 point, box and shape queries agree with a brute-force search", () => {
  forAll({ seed: anySeed }, ({ seed }) => {
    const { world, place, convex, mask, visible } = randomWorld(seed);
    const search = (probe: Piece[]) =>
      indices(visible.filter((body) => body.shapes.some((shape) => overlap(probe, placed(shape, body)))));
    for (const pose of times(10, place)) {
      const { x, y } = pose;
      expect(indices(world.queryPoint({ x, y }, { mask })), "point").toEqual(search([dot({ x, y })]));
      const inBox = world.queryBox(vec(x - 2, y - 1), vec(x + 2, y + 1), { mask });
      expect(indices(inBox), "box").toEqual(search(placed(box(4, 2), { x, y, angle: 0 })));
      const shape = x > 5 ? polygon(star(seed, 7, 0.5, 2)) : convex();
      expect(indices(world.queryShape(shape, pose, { mask })), "shape").toEqual(search(placed(shape, pose)));
    }
  });
});

test("D5 rays agree with a brute-force search", () => {
  forAll({ seed: anySeed }, ({ seed }) => {
    const { world, place, mask, visible } = randomWorld(seed);
    for (const [from, to] of times(8, () => [place(), place()].map(({ x, y }) => vec(x, y)))) {
      const travel = vec(to.x - from.x, to.y - from.y);
      const distances = new Map(visible.map((body) => [body, firstTouch([dot(from)], travel, body)]));
      const struck = visible.filter((body) => distances.get(body) < Infinity);
      const all = world.raycastAll(from, to, { mask });
      expect(indices(all.map(({ body }) => body))).toEqual(indices(struck));
      for (const body of struck) near(all.find((hit) => hit.body === body).distance, distances.get(body), 1e-6);
      const hit = world.raycast(from, to, { mask });
      expect(hit === null).toBe(struck.length === 0);
      if (!hit) continue;
      near(hit.distance, Math.min(...distances.values()), 1e-6, "distance");
      near(apart(from, hit.point), hit.distance, 1e-6, "the point's distance");
      near(Math.hypot(hit.normal.x, hit.normal.y), 1, 1e-6, "the normal's length");
      expect(hit.normal.x * travel.x + hit.normal.y * travel.y).toBeLessThan(0);
    }
  });
});

test("D5 shape casts agree with a brute-force search", () => {
  forAll({ seed: anySeed }, ({ seed }) => {
    const { world, place, convex, mask, visible } = randomWorld(seed);
    for (const [shape, from, { x, y }] of times(4, () => [convex(), place(), place()])) {
      const travel = vec(x - from.x, y - from.y);
      const distance = Math.min(...visible.map((body) => firstTouch(placed(shape, from), travel, body)));
      const hit = world.shapecast(shape, from, { x, y }, { mask });
      expect(hit === null).toBe(distance === Infinity);
      if (hit) near(hit.distance, distance, 1e-4, "distance");
    }
  });
});
