import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  drawn,
  mapOf,
  objectLayer,
  picture,
  probe,
  properties,
  read,
  SOLID,
  tileLayer,
  tileset,
  worldOf,
} from "./support.ts";

const [X, Y, D] = [0x80000000, 0x40000000, 0x20000000];
/** A spot near the top edge, left of the middle: no two flips put it in one place. */
const SPOT = { x: 2, y: 0, width: 2, height: 2 };
const FLIPS = [
  ["none", 0, 3, 1],
  ["x", X, 7, 1],
  ["y", Y, 3, 9],
  ["x and y", X + Y, 7, 9],
  ["diagonal", D, 1, 3],
  ["a quarter turn right", D + X, 9, 3],
  ["a quarter turn left", D + Y, 1, 7],
  ["all three", D + X + Y, 9, 7],
] as const;
const withTiles = (tiles: object[], rest = {}) => ({ tilesets: [tileset({ tiles, ...rest })] });

/** The least and greatest x and y of the first body's pieces. */
function boundsOf({ bodies: [{ options }] }) {
  const points = options.shape.flatMap(({ pieces }) => pieces.flatMap((piece) => piece.points));
  return [Math.min, Math.max].flatMap((pick) =>
    ["x", "y"].map((axis) => options[axis] + pick(...points.map((p) => p[axis]))),
  );
}

describe.each([
  ["a rectangle", SPOT],
  ["an ellipse", { ...SPOT, ellipse: true }],
  [
    "a polygon",
    {
      x: 2,
      y: 0,
      polygon: [
        { x: 0, y: 0 },
        { x: 2, y: 0 },
        { x: 1, y: 2 },
      ],
    },
  ],
  ["a turned rectangle", { ...SPOT, x: 4, rotation: 90 }],
])("%s on a tile follows its flips", (_name, figure) => {
  test.each(FLIPS)("%s", async (name, bits, x, y) => {
    const set = withTiles([drawn(0, figure)]);
    const inLayer = probe(await read(mapOf([tileLayer([[0, 1 + bits]])], set)));
    const upward = probe(await read(mapOf([tileLayer([[0, 1 + bits]])], set), { yUp: true, scale: 0.5 }));
    const asObject = probe(
      await read(mapOf([objectLayer([{ gid: 1 + bits, x: 0, y: 30, width: 30, height: 30 }])], set)),
    );
    const found = (solidAt) => FLIPS.filter(([, , x, y]) => solidAt(x, y)).map(([flip]) => flip);
    expect(inLayer(10 + x, y)).toBe(true);
    expect(found((x, y) => inLayer(10 + x, y))).toEqual([name]);
    expect(found((x, y) => upward((10 + x) / 2, (40 - y) / 2))).toEqual([name]);
    expect(found((x, y) => asObject(3 * x, 3 * y))).toEqual([name]);
  });
});

test("any cells, at any offset, scale and direction of y, are solid exactly where they are filled", async () => {
  const row = fc.array(fc.constantFrom(0, 1, 2 + X), { minLength: 4, maxLength: 4 });
  const model = fc.record({
    rows: fc.array(row, { minLength: 4, maxLength: 4 }),
    tilewidth: fc.constantFrom(10, 16),
    offsetx: fc.integer({ min: -50, max: 50 }),
    offsety: fc.integer({ min: -50, max: 50 }),
    scale: fc.constantFrom(1, 0.1, 3),
    yUp: fc.boolean(),
  });
  const property = fc.asyncProperty(model, async ({ rows, tilewidth, offsetx, offsety, scale, yUp }) => {
    const group = {
      type: "group",
      offsetx,
      layers: [{ type: "group", offsety, layers: [tileLayer(rows, { offsetx: 1 })] }],
      ...SOLID,
    };
    const solidAt = probe(
      await read(mapOf([group], { tilewidth, tilesets: [tileset({ tilewidth })] }), { scale, yUp }),
    );
    for (const share of [0.05, 0.95]) {
      const seen = rows.map((cells, j) =>
        cells.map((_, i) => {
          const y = offsety + (j + share) * 10;
          return solidAt(scale * (offsetx + 1 + (i + share) * tilewidth), scale * (yUp ? 40 - y : y));
        }),
      );
      expect(seen).toEqual(rows.map((cells) => cells.map(Boolean)));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

describe("where a tile's image falls", () => {
  const inCell = async (gid: number, set: object) =>
    boundsOf(
      await read(
        mapOf(
          [
            tileLayer(
              [
                [0, 0],
                [0, gid],
              ],
              SOLID,
            ),
          ],
          { tilesets: [tileset(set)] },
        ),
      ),
    );

  test("a tall tile stands on its cell's bottom left, lying down too", async () => {
    expect(await inCell(1, { tileheight: 30 })).toEqual([10, -10, 20, 20]);
    expect(await inCell(1 + D, { tileheight: 30 })).toEqual([10, 10, 40, 20]);
  });

  test("a tileset's offset is not flipped", async () => {
    expect(await inCell(1 + X + Y, { tileoffset: { x: 2, y: 3 } })).toEqual([12, 13, 22, 23]);
  });

  test("a tile of a collection has its own size, and an id past the count", async () => {
    expect(await inCell(10, { tiles: [{ id: 9, imagewidth: 4, imageheight: 6 }] })).toEqual([10, 14, 14, 20]);
  });

  test("a tile drawn at the grid's size is fitted to its cell", async () => {
    const set = { tilewidth: 40, tileheight: 20, tilerendersize: "grid", fillmode: "preserve-aspect-fit" };
    expect(await inCell(1, set)).toEqual([10, 12.5, 20, 17.5]);
  });

  test.each([
    ["unspecified", [100, 60, 120, 100]],
    ["topleft", [100, 100, 120, 140]],
    ["top", [90, 100, 110, 140]],
    ["center", [90, 80, 110, 120]],
    ["right", [80, 80, 100, 120]],
    ["bottomright", [80, 60, 100, 100]],
  ])("a tile object aligned %s", async (objectalignment, bounds) => {
    const layer = objectLayer([{ gid: 1, x: 100, y: 100, width: 20, height: 40 }], SOLID);
    expect(boundsOf(await read(mapOf([layer], withTiles([], { objectalignment }))))).toEqual(bounds);
  });
});

describe("which tiles are solid", () => {
  const set = withTiles([
    drawn(0, { x: 0, y: 0, width: 10, height: 10 }),
    { id: 1, properties: properties({ collides: true }) },
    { id: 2, properties: properties({ solid: false }) },
    drawn(3, { x: 5, y: 5, point: true }),
  ]);

  test.each([
    [{}, "##.."],
    [{ solid: true }, "##.#"],
    [{ solid: false }, "...."],
  ])("in a layer with %j", async (values, expected) => {
    const rest = { properties: properties(values), visible: false };
    const objects = [1, 2, 3, 4].map((gid) => ({ gid, x: 10 * gid - 10, y: 20 }));
    const map = await read(mapOf([tileLayer([[1, 2, 3, 4]], rest), objectLayer(objects, rest)], set));
    expect(picture(map).slice(0, 2)).toEqual([expected, expected]);
  });

  test("a shape that fills its cell joins the grid, under every flip", async () => {
    const { bodies } = await read(mapOf([tileLayer([FLIPS.map(([, bits]) => 1 + bits)])], set));
    expect(bodies).toMatchObject([{ options: { shape: [{ kind: "tiles", columns: 8, rowCount: 1 }] } }]);
  });
});

test("each tileset has its own range of ids, and each class its own body", async () => {
  const tilesets = [
    tileset({ firstgid: 5, tiles: [{ id: 1, class: "lava" }] }),
    tileset({ tiles: [{ id: 1, type: "ice" }] }),
  ];
  const world = worldOf(await read(mapOf([tileLayer([[2, 6, 1, 2]], SOLID)], { tilesets })));
  expect([5, 15, 25, 35].map((x) => world.queryPoint({ x, y: 5 })[0].data)).toEqual(["ice", "lava", "", "ice"]);
  expect(world.bodies).toHaveLength(3);
});

test("a collision shape keeps its own material", async () => {
  const figure = { x: 0, y: 0, width: 10, height: 10, properties: properties({ restitution: 0.9, oneWay: true }) };
  const { bodies } = await read(mapOf([tileLayer([[1 + Y]])], withTiles([drawn(0, figure)])), { yUp: true });
  expect(bodies[0].options.shape[0].options).toMatchObject({ restitution: 0.9, oneWay: { x: 0, y: 1 } });
});
