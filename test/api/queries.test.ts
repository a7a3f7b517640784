import { box, circle, tiles, World } from "carom";
import { expect, test } from "vitest";
import { near, nearVec, vec } from "../support.ts";

function row() {
  const world = new World<string>();
  const add = (data: string, x: number, options = {}) => world.add({ shape: box(2, 2), x, data, ...options });
  add("far", 15, { category: 2 });
  add("sensor", 5, { sensor: true });
  add("around", 0);
  return { world, near: add("near", 10) };
}

const [FROM, TO] = [vec(0, 0), vec(20, 0)];

test("casts skip sensors and the shape that they start inside", () => {
  const { world } = row();
  expect(world.raycastAll(FROM, TO).map(({ body, distance }) => [body.data, distance])).toEqual([
    ["near", expect.closeTo(9, 9)],
    ["far", expect.closeTo(14, 9)],
  ]);
  const { body, point, normal, distance } = world.shapecast(circle(0.5), { ...FROM, angle: 0 }, TO);
  expect(body.data).toBe("near");
  near(distance, 8.5, 1e-4);
  nearVec(point, vec(9, 0), 1e-4);
  nearVec(normal, vec(-1, 0), 1e-4);
});

test("casts obey mask and ignore, and end at their end", () => {
  const { world, near } = row();
  for (const options of [{ mask: 2 }, { ignore: near }]) {
    expect(world.raycast(FROM, TO, options).body.data).toBe("far");
    expect(world.shapecast(circle(0.5), { ...FROM, angle: 0 }, TO, options).body.data).toBe("far");
  }
  expect(world.raycast(FROM, vec(8.999, 0))).toBeNull();
  expect(world.raycast(FROM, FROM)).toBeNull();
});

test("overlap queries find sensors, and list a body once", () => {
  const { world } = row();
  world.add({ shape: [circle(1), circle(1, { x: 0.5 })], x: 5, data: "pair" });
  const found = [
    world.queryPoint(vec(5, 0)),
    world.queryBox(vec(4, -1), vec(6, 1)),
    world.queryShape(circle(1), { x: 5, y: 0, angle: 0 }),
  ];
  for (const bodies of found) expect(bodies.map(({ data }) => data).sort()).toEqual(["pair", "sensor"]);
});

test("a query sees a change of category, type or life at once", () => {
  const { world, near } = row();
  const count = () => world.queryPoint(vec(10, 0), { mask: 4 }).length;
  expect(count()).toBe(0);
  near.category = 4;
  expect(count()).toBe(1);
  near.type = "static";
  expect(count()).toBe(1);
  near.remove();
  expect(count()).toBe(0);
});

test("a ray along the seam between two tiles hits their face", () => {
  const world = new World();
  world.add({
    shape: tiles(
      [
        [1, 1],
        [1, 1],
      ],
      1,
    ),
  });
  const { distance, normal } = world.raycast(vec(1, 5), vec(1, -5));
  near(distance, 3, 1e-9);
  nearVec(normal, vec(0, 1), 1e-9);
});

test("a cast with a category passes through what masks it out", () => {
  const world = new World();
  const [grate, wall] = [1, -1].map((mask, i) => world.add({ type: "static", shape: box(1, 1), x: 2 + 2 * i, mask }));
  const bodyHit = (category) => world.raycast({ x: 0, y: 0 }, { x: 9, y: 0 }, { category })?.body.index;
  expect([undefined, 1, 2, 0].map(bodyHit)).toEqual([grate.index, grate.index, wall.index, undefined]);
});

test("a misspelt key of a query's pose is refused", () => {
  expect(() => new World().queryShape(box(1, 1), { x: 0, y: 0, angel: 1 })).toThrow('no option "angel"');
});
