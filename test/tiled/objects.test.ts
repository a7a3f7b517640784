import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between, nearVec, points, turned } from "../support.ts";
import { drawn, mapOf, objectLayer, probe, properties, read, SOLID, tileset, worldOf } from "./support.ts";

const SIZE = { width: 40, height: 20 };
const HOOK = points([0, 0], [40, 0], [40, 20], [30, 20], [30, 5], [0, 5]);

// Each has points inside and outside it, in pixels from where Tiled puts the object, before it is turned.
const FIGURES = {
  rectangle: [SIZE, points([1, 1], [39, 19]), points([-1, 10], [20, 21], [41, 10])],
  ellipse: [{ ...SIZE, ellipse: true }, points([1, 10], [20, 19], [33, 17]), points([1, 1], [35, 18])],
  capsule: [{ ...SIZE, capsule: true }, points([1, 10], [10, 0.5]), points([1, 1], [39, 19])],
  polygon: [{ polygon: HOOK }, points([1, 1], [35, 19]), points([20, 10], [-1, 1])],
  tile: [{ ...SIZE, gid: 1 }, points([1, -1], [39, -19]), points([1, 1], [20, -21])],
};

test.each(Object.entries(FIGURES))(
  "a %s, turned any way, covers what Tiled shows",
  async (kind, [figure, inside, outside]) => {
    const rotation = fc.oneof(between(-360, 360), fc.constantFrom(0, 90, -270, 180));
    const model = fc.record({
      x: between(-99, 99),
      y: between(-99, 99),
      rotation,
      scale: between(0.01, 4),
      yUp: fc.boolean(),
    });
    const property = fc.asyncProperty(model, async ({ scale, yUp, ...pose }) => {
      const map = await read(mapOf([objectLayer([{ ...figure, ...pose }], { ...SOLID, offsety: 7 })]), { scale, yUp });
      const solidAt = probe(map);
      const covers = (point) => {
        const { x, y } = turned(point, (pose.rotation * Math.PI) / 180);
        const down = pose.y + y + 7;
        return solidAt(scale * (pose.x + x), scale * (yUp ? 40 - down : down));
      };
      expect(map.objects[0].kind).toBe(kind);
      expect([...inside, ...outside].filter(covers)).toEqual(inside);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  },
);

test("a polyline is a chain, closed only if it ends where it starts; so is a rectangle with no height", async () => {
  const open = points([0, 0], [10, 0], [10, 10]);
  const figures = [
    { polyline: open, x: 5, y: 5, rotation: 90 },
    { polyline: [...open, open[0]], x: 100 },
    { x: 200, width: 8 },
  ];
  const map = await read(mapOf([objectLayer(figures, SOLID)]));
  expect(map.bodies.map(({ options }) => options.shape[0])).toMatchObject(
    [false, true, false].map((loop) => ({ kind: "chain", loop })),
  );
  nearVec(worldOf(map).raycast({ x: 0, y: 50 }, { x: 0, y: 0 }).point, { x: 0, y: 15 }, 1e-6);
});

test("a circle on a tile that is stretched becomes an ellipse", async () => {
  const tilesets = [tileset({ tiles: [drawn(0, { x: 0, y: 0, width: 10, height: 10, ellipse: true })] })];
  const solidAt = probe(await read(mapOf([objectLayer([{ gid: 1, y: 20, ...SIZE }])], { tilesets })));
  expect([solidAt(1, 10), solidAt(20, 1), solidAt(3, 3), solidAt(20, -1)]).toEqual([true, true, false, false]);
});

test("unmarked objects, points, text and markers of no size are handed back with no body", async () => {
  const loose = objectLayer([{ ...SIZE, type: "zone", properties: properties({ wind: 3 }) }]);
  const others = [
    { point: true },
    { ...SIZE, text: { text: "Hi" } },
    { width: 0, height: 0 },
    { ...SIZE, properties: properties({ solid: false }) },
  ];
  const map = await read(mapOf([loose, objectLayer(others, SOLID), { type: "imagelayer", name: "sky" }]));
  expect(map.bodies).toEqual([]);
  expect(map.objects.map(({ kind }) => kind)).toEqual(["rectangle", "point", "text", "rectangle", "rectangle"]);
  expect(map.objects[0]).toMatchObject({
    className: "zone",
    properties: { wind: 3 },
    x: 20,
    y: 10,
    layer: { name: "things" },
  });
  expect(map.layers[2]).toMatchObject({ kind: "image", name: "sky" });
});

describe("properties become body options", () => {
  const bodyWith = async (values: object, options = {}) =>
    worldOf(await read(mapOf([objectLayer([{ ...SIZE, properties: properties(values) }])]), options)).bodies[0];
  const VALUES = {
    density: 2,
    friction: 0.25,
    restitution: 0.5,
    bounceDrag: 0.125,
    rollingResistance: 0.25,
    surfaceSpeed: 3,
    category: 4,
    mask: 6,
    vx: 1,
    vy: -2,
    linearDamping: 0.5,
    angularDamping: 0.75,
    gravityScale: 0,
    fixedRotation: true,
    sensor: true,
  };

  test.each([
    ["typed", (value) => value],
    ["as text", String],
  ])("%s", async (_name, spell) => {
    const spelt = Object.fromEntries(Object.entries(VALUES).map(([name, value]) => [name, spell(value)]));
    const body = await bodyWith({ ...spelt, bodyType: "dynamic", spin: "" });
    expect(Object.fromEntries(Object.keys(VALUES).map((name) => [name, body[name]]))).toEqual(VALUES);
    expect(body.type).toBe("dynamic");
  });

  test("mass outranks density", async () => {
    expect((await bodyWith({ bodyType: "dynamic", density: 9, mass: 2 })).mass).toBeCloseTo(2, 6);
  });

  test.each([
    [true, false, 0, -1],
    [true, true, 0, 1],
    ["down", true, 0, -1],
    ["left", true, -1, 0],
  ])("oneWay %j with yUp %j", async (oneWay, yUp, x, y) =>
    nearVec((await bodyWith({ solid: true, oneWay }, { yUp })).oneWay, { x, y }, 0),
  );

  test("the object outranks its template, its tile, its layer and its group, in that order", async () => {
    const names = ["friction", "restitution", "bounceDrag", "rollingResistance", "surfaceSpeed"];
    const level = (n: number) => ({
      properties: properties(Object.fromEntries(names.slice(n).map((name) => [name, n / 10]))),
    });
    const template = { type: "template", tileset: { firstgid: 7, source: "set" }, object: { gid: 7, ...level(3) } };
    const set = { ...tileset({ tiles: [{ id: 0, ...level(2) }] }), type: "tileset" };
    const group = {
      type: "group",
      name: "all",
      ...level(0),
      layers: [objectLayer([{ template: "t", ...level(4) }], level(1))],
    };
    const map = await read(mapOf([group]), { solidLayers: ["all"] }, { t: template, set });
    expect(names.map((name) => map.bodies[0].options[name])).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
  });
});

test("an instance may change its template's size, outline or tile", async () => {
  const files = {
    round: '<template><object name="orb" class="pickup" width="4" height="4"><ellipse/></object></template>',
    tile: { type: "template", tileset: { firstgid: 1, source: "other" }, object: { gid: 2 } },
    other: '<tileset name="other" tilewidth="10" tileheight="10"/>',
  };
  const objects = [
    { template: "round", width: 8 },
    { template: "round", polygon: HOOK },
    { template: "tile" },
    { template: "tile", gid: 3 },
  ];
  expect((await read(mapOf([objectLayer(objects)]), {}, files)).objects).toMatchObject([
    { kind: "ellipse", name: "orb", className: "pickup", width: 8, height: 4 },
    { kind: "polygon", points: HOOK },
    { tile: { tileset: "other", id: 1 } },
    { tile: { tileset: "set", id: 2 } },
  ]);
});
