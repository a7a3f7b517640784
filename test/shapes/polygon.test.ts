import { polygon } from "carom";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  anyAngle,
  anySeed,
  forAll,
  logBetween,
  near,
  points,
  randomFrom,
  sum,
  times,
  turned,
  vec,
  within,
} from "../support.ts";
import { areaOf, dot, encloses, gapBetween, isConvex, pieceArea, star } from "./geometry.ts";

const square = (half: number, x = 0, y = 0) =>
  points([x - half, y - half], [x + half, y - half], [x + half, y + half], [x - half, y + half]);
const regular = (count: number, laps = 1) => times(count, (i) => turned(vec(1, 0), (2 * Math.PI * laps * i) / count));
const L = points([0, 0], [4, 0], [4, 2], [2, 2], [2, 4], [0, 4]);
const area = (shape) => sum(shape.pieces.map(pieceArea));
const covers = (shape, x: number, y: number) => shape.pieces.some((piece) => gapBetween(piece, dot(vec(x, y))) <= 0);

function expectSoundPieces(shape) {
  expect(shape.pieces.filter(({ points }) => !isConvex(points) || points.length > 32)).toEqual([]);
}

test("pieces are convex, and cover each point of the solid once", () => {
  const count = fc.integer({ min: 8, max: 120 });
  forAll(
    { seed: anySeed, count, size: logBetween(1e-4, 1e5), holeCount: fc.nat(2), flip: fc.boolean() },
    ({ seed, count, size, holeCount, flip }) => {
      const outline = star(seed, count, size, 3 * size);
      const holes = times(holeCount, (i) => star(seed + i, 7, 0.1 * size, 0.35 * size, vec((i - 0.5) * 0.8 * size, 0)));
      const shape = polygon(flip ? outline.toReversed() : outline, { holes });
      expectSoundPieces(shape);
      within(area(shape), areaOf(outline) - sum(holes.map(areaOf)), 1e-9);
      const random = randomFrom(seed);
      for (const p of times(40, () => turned(vec(random(0, 3 * size), 0), random(0, 7)))) {
        const solid = encloses(outline, p) && !holes.some((hole) => encloses(hole, p));
        expect(shape.pieces.filter((piece) => encloses(piece.points, p)).length).toBe(+solid);
      }
    },
    100,
  );
});

test("outlines on a grid, with many corners in line, keep their area when turned", () => {
  forAll(
    {
      heights: fc.array(fc.integer({ min: 3, max: 6 }), { minLength: 3, maxLength: 30 }),
      angle: fc.oneof(fc.constant(0), anyAngle),
    },
    ({ heights, angle }) => {
      const skyline = points(
        [0, 0],
        ...heights.flatMap((h, i) => [
          [i, h],
          [i + 1, h],
        ]),
        [heights.length, 0],
      );
      const holes = times(heights.length >> 1, (i) => square(0.5, 2 * i + 1 - 0.25, 1.5));
      const turn = (ring) => ring.map((point) => turned(point, angle));
      const shape = polygon(turn(skyline), { holes: holes.map(turn) });
      expectSoundPieces(shape);
      within(area(shape), sum(heights) - holes.length, 1e-9);
    },
    200,
  );
});

test("the pieces are few", () => {
  expect(polygon(regular(32)).pieces).toHaveLength(1);
  expect(polygon(L).pieces).toHaveLength(2);
  expect(polygon(square(2), { holes: [square(1)] }).pieces).toHaveLength(4);
});

test("a convex outline of many points is cut into pieces of at most 32", () => {
  const shape = polygon(regular(500));
  expectSoundPieces(shape);
  within(area(shape), 250 * Math.sin(Math.PI / 250), 1e-9);
});

test("a hole may touch the outline at a point", () => {
  const hole = points([-2, 0], [0, -1], [0, 1]);
  near(area(polygon(square(2), { holes: [hole] })), 14, 1e-12);
});

test("E2 a repeated corner and a mid-edge point are dropped, wherever the list starts", () => {
  const untidy = points([0, 0], [1, 0], [1, 0], [1, 0.5], [1, 1], [0, 1]);
  for (let start = 0; start < untidy.length; start++) {
    const { pieces } = polygon([...untidy.slice(start), ...untidy.slice(0, start + 1)]);
    expect(pieces.map((piece) => [piece.points.length, pieceArea(piece)])).toEqual([[4, 1]]);
  }
});

test("E2 points on one line are refused", () => {
  forAll({ angle: anyAngle, size: logBetween(1e-4, 1e5) }, ({ angle, size }) => {
    expect(() => polygon([0.1, 0.7, 0.3, 0.9].map((t) => turned(vec(t * size, size), angle)))).toThrow(/one line/);
  });
  expect(() => polygon(points([1, 1], [1, 1], [1, 1]))).toThrow(/one line/);
});

test("E2 an outline that crosses itself is refused", () => {
  expect(() => polygon(points([0, 0], [2, 2], [2, 0], [0, 2]))).toThrow("outline crosses itself at (1, 1)");
  expect(() => polygon(regular(5, 2))).toThrow(/crosses itself/);
  expect(() => polygon(points([0, 0], [1, 1], [3, 4], [3, -1], [1, 1], [0, 3]))).toThrow(/crosses itself/);
  expect(() => polygon([...square(1), ...square(1)])).toThrow(/crosses itself/);
});

test("a misplaced hole is refused", () => {
  expect(() => polygon(square(2), { holes: [square(1, 2)] })).toThrow("holes[0] crosses its outline");
  expect(() => polygon(square(4), { holes: [square(1), square(1, 1, 1)] })).toThrow("holes[1] crosses its holes[0]");
  for (const holes of [[square(1, 9)], [square(1, -9)], [square(5)], [square(2), square(1)], [square(4)]]) {
    expect(() => polygon(square(4), { holes })).toThrow(/holes must lie inside/);
  }
});

test("a convex outline is rounded inward with true arcs", () => {
  const shape = polygon(square(1), { radius: 0.25 });
  near(area(shape), 4 - (4 - Math.PI) / 16, 1e-12);
  expect([covers(shape, 0.999, 0), covers(shape, 1.001, 0), covers(shape, 0.95, 0.95)]).toEqual([true, false, false]);
  expect(polygon(square(1), { radius: 1 }).pieces).toEqual([{ points: [vec(0, 0)], radius: 1 }]);
  expect(() => polygon(square(1), { radius: 1.5 })).toThrow(/radius must be at most 1,.*1\.5/);
});

test("a concave outline is rounded at its outward corners only", () => {
  const shape = polygon(L, { radius: 0.5 });
  expectSoundPieces(shape);
  within(area(shape), 12 - (5 * (4 - Math.PI)) / 16, 1e-3);
  expect([covers(shape, 1.99, 1.99), covers(shape, 2.01, 2.01), covers(shape, 0.1, 0.1)]).toEqual([true, false, false]);
});

test("G5 an outline may have 100,000 points, and no more", () => {
  const hills = times(99_998, (i) => vec(i, 20 + 5 * Math.sin(i / 7)));
  const outline = [...hills, vec(99_997, 0), vec(0, 0)];
  within(area(polygon(outline)), -areaOf(outline), 1e-9);
  expect(() => polygon([...outline, vec(-1, 1)])).toThrow(/at most 100000 points/);
  expect(() => polygon(outline, { holes: [square(1, 5, 5)] })).toThrow(/at most 100000 points/);
});
