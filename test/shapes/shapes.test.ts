import { box, capsule, chain, circle, polygon, shapeFrom, shapeToJSON, tiles } from "carom";
import { expect, test } from "vitest";
import { nearVec, points, vec } from "../support.ts";

const path = points([0, 0], [4, 0], [0, 4]);

test("each primitive is one hull grown by a radius", () => {
  expect(circle(2, { x: 1 }).pieces).toEqual([{ points: [vec(1, 0)], radius: 2 }]);
  expect(capsule(2, 0.5).pieces).toEqual([{ points: points([-1, 0], [1, 0]), radius: 0.5 }]);
  expect(box(4, 2).pieces).toEqual([{ points: points([-2, -1], [2, -1], [2, 1], [-2, 1]), radius: 0 }]);
  expect(capsule(0, 1).pieces).toEqual(circle(1).pieces);
});

test("a rounded box keeps its outer size, down to a capsule or a circle", () => {
  expect(box(4, 3, { radius: 0.5 }).pieces).toEqual([{ points: box(3, 2).pieces[0].points, radius: 0.5 }]);
  expect(box(4, 2, { radius: 1 }).pieces).toEqual(capsule(2, 1).pieces);
  expect(box(2, 4, { radius: 1 }).pieces).toEqual([{ points: points([0, -1], [0, 1]), radius: 1 }]);
  expect(box(2, 2, { radius: 1 }).pieces).toEqual(circle(1).pieces);
});

test("an offset turns the shape, then moves it", () => {
  const [first, second] = capsule(2, 0.5, { x: 5, y: 3, angle: Math.PI / 2 }).pieces[0].points;
  nearVec(first, vec(5, 2), 1e-15);
  nearVec(second, vec(5, 4), 1e-15);
});

test("a chain has a piece for each segment that has a length", () => {
  const ends = (shape) => shape.pieces.map((piece) => piece.points);
  const [a, b, c] = path;
  expect(ends(chain([a, b, b, c]))).toEqual([
    [a, b],
    [b, c],
  ]);
  expect(ends(chain([a, b, c, a], { loop: true }))).toEqual([
    [a, b],
    [b, c],
    [c, a],
  ]);
});

test("tiles read booleans, numbers and typed arrays", () => {
  const grid = tiles([[true, false, 0], [0, 256, -0.5], Uint32Array.of(7, 0, 2 ** 31)], 16);
  expect(grid).toMatchObject({ columns: 3, rowCount: 3, size: 16 });
  expect([...grid.cells]).toEqual([1, 0, 0, 0, 1, 1, 1, 0, 1]);
});

test("options hold only the material that was given", () => {
  const { options } = circle(1, { friction: 0, density: undefined, oneWay: vec(0, 2) });
  expect(options).toStrictEqual({ x: 0, y: 0, angle: 0, radius: 0, friction: 0, oneWay: vec(0, 1) });
});

test("a shape is immutable, and apart from its arguments", () => {
  const corners = [{ x: 0, y: 0 }, vec(1, 0), vec(0, 1)];
  const shape = polygon(corners);
  Object.assign(corners[0], { x: -5 });
  expect(shape.points[0]).toEqual(vec(0, 0));
  const [piece] = shape.pieces;
  const parts = [shape, shape.options, shape.points, shape.pieces, piece, piece.points, piece.points[0]];
  expect(parts.filter((part) => !Object.isFrozen(part))).toEqual([]);
});

test.each([
  circle(1, { x: 2, sensor: true }),
  box(2, 1, { radius: 0.1, angle: 1, mask: ~4 }),
  capsule(1, 0.5, { oneWay: vec(0, 1) }),
  polygon(path, { holes: [points([1, 1], [2, 1], [1, 2])], radius: 0.1 }),
  chain(path, { loop: true }),
  tiles(
    [
      [1, 0],
      [0, 1],
    ],
    2,
    { y: -1, friction: 0 },
  ),
])("a $kind comes back whole from JSON", (shape) => {
  expect(shapeFrom(JSON.parse(JSON.stringify(shapeToJSON(shape))))).toStrictEqual(shape);
});

test.each([
  [() => circle(-1), /radius.*-1/],
  [() => circle("1"), /radius.*"1"/],
  [() => circle(1, { radius: 2 }), /"radius"/],
  [() => circle(1, null), /options.*null/],
  [() => box(1, NaN), /height.*NaN/],
  [() => box(0, 1), /width.*0/],
  [() => box(1, 2, { radius: 0.6 }), /radius.*0\.6/],
  [() => box(1, 1, { fricton: 0.5 }), /fricton.*0\.5/],
  [() => box(1, 1, { restitution: 1.5 }), /restitution.*1\.5/],
  [() => box(1, 1, { oneWay: vec(0, 0) }), /oneWay.*\(0, 0\)/],
  [() => capsule(Infinity, 1), /length.*Infinity/],
  [() => polygon(path.slice(1)), /3 or more points/],
  [() => polygon([...path, vec(1, NaN)]), /points\[3\]\.y.*NaN/],
  [() => polygon(path, { holes: path }), /holes\[0\]/],
  [() => chain(points([1, 1], [1, 1])), /2 or more that differ/],
  [() => chain(path, { loop: 1 }), /loop.*1/],
  [() => tiles([], 1), /rows/],
  [() => tiles(["##"], 1), /rows\[0\].*"##"/],
  [() => tiles([[1, 1], [1]], 1), /rows\[1\].*2 long/],
  [() => tiles([[1, NaN]], 1), /rows\[0\]\[1\].*NaN/],
  [() => tiles([[1]], 1, { angle: 1 }), /"angle"/],
  [() => shapeFrom({ kind: "blob" }), /kind.*"blob"/],
  [() => shapeFrom({ kind: "box", width: 1 }), /height.*undefined/],
  [() => shapeFrom({ kind: "tiles", rows: ["12"], size: 1 }), /rows\[0\].*"12"/],
])("G1 a bad shape is refused (%#)", (make, message) => {
  expect(make).toThrow(message);
});

test("G5 a grid of more than 100,000,000 cells is refused", () => {
  expect(() => tiles(new Array(10_001).fill(new Uint8Array(10_000)), 1)).toThrow(/at most 100000000 cells/);
});
