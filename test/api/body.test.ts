import { box, capsule, chain, circle, polygon, tiles, World } from "carom";
import { expect, test } from "vitest";
import {
  addFloor,
  DT,
  ELASTIC,
  earth,
  expectFinite,
  near,
  nearVec,
  points,
  RATES,
  record,
  run,
  turned,
  vec,
  velocityOf,
  within,
} from "../support.ts";

const shape = box(1, 1);
const square = (h: number) => points([-h, -h], [h, -h], [h, h], [-h, h]);
const pick = (body, like: object) => Object.fromEntries(Object.keys(like).map((name) => [name, body[name]]));

const DEFAULTS = {
  ...{ type: "dynamic", x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0, density: 1, friction: 0.6, restitution: 0 },
  ...{ bounceDrag: 0, rollingResistance: 0, surfaceSpeed: 0, linearDamping: 0, angularDamping: 0, gravityScale: 1 },
  ...{ fixedRotation: false, sensor: false, category: 1, oneWay: null, data: undefined, alive: true, sleeping: false },
};

const VALUES = {
  ...{ x: 0.1, y: 1e6 + 0.1, angle: 0.3, vx: 0.7, vy: -0.7, spin: 0.1, density: 0.1, friction: 0.3, restitution: 0.1 },
  ...{ bounceDrag: 0.2, rollingResistance: 0.1, surfaceSpeed: -0.1, linearDamping: 0.1, angularDamping: 0.2 },
  ...{ gravityScale: -0.1, sensor: true, category: 6, mask: 5, oneWay: vec(0, -1), data: "mine" },
};

test("a body has its defaults", () => {
  const body = new World().add({ shape });
  expect(pick(body, DEFAULTS)).toEqual(DEFAULTS);
  expect(body.mask | 0).toBe(~0);
  expect(body.shapes).toEqual([shape]);
});

test("each option reads back exactly, given at creation or written later", () => {
  const world = new World();
  expect(pick(world.add({ shape, ...VALUES }), VALUES)).toEqual(VALUES);
  expect(pick(Object.assign(world.add({ shape }), VALUES), VALUES)).toEqual(VALUES);
});

test.each([
  ["circle", circle(2), 4 * Math.PI, 8 * Math.PI],
  ["box", box(2, 3, { x: 5, angle: 1 }), 6, 6.5],
  ["capsule", capsule(2, 1), 4 + Math.PI, 8 / 3 + 1.5 * Math.PI + 8 / 3],
  ["fully rounded box", box(2, 2, { radius: 1 }), Math.PI, Math.PI / 2],
  ["rounded box", box(4, 4, { radius: 1 }), 12 + Math.PI, 24 + 16 / 3 + 2.5 * Math.PI],
  ["frame", polygon(square(2), { holes: [square(1)] }), 12, 40],
])("a %s has its area's mass and inertia", (_, shape, area, inertia) => {
  const body = new World().add({ shape, density: 3 });
  within(body.mass, 3 * area, 1e-12, "mass");
  within(body.inertia, 3 * inertia, 1e-12, "inertia");
});

test("mass and density each rescale the inertia", () => {
  const body = new World().add({ shape: box(2, 3), mass: 12 });
  near(body.inertia, 13, 1e-12);
  body.mass = 6;
  near(body.inertia, 6.5, 1e-12);
  body.density = 4;
  near(body.mass, 24, 1e-12);
  near(body.inertia, 26, 1e-12);
});

test("a body keeps its origin, and turns about its centre of mass", () => {
  const world = new World();
  const body = world.add({ shape: [shape, box(1, 1, { x: 4, density: 3 })], x: 10, y: 5 });
  near(body.mass, 4, 1e-12);
  near(body.inertia, 4 / 6 + 12, 1e-12);
  nearVec(body, vec(10, 5), 0);
  body.applyTorque(body.inertia);
  world.step(DT);
  run(world, 30);
  within(body.spin, DT, 1e-9);
  nearVec(body.centerOfMass, vec(13, 5), 1e-9);
  nearVec(vec(13 - body.x, 5 - body.y), turned(vec(3, 0), body.angle), 1e-9);
});

test("an impulse acts at once, at its point", () => {
  const world = new World();
  const [free, upright] = [false, true].map((fixedRotation) => world.add({ shape, x: 3, mass: 6, fixedRotation }));
  for (const body of [free, upright]) body.applyImpulse(vec(0, 12), vec(3.5, 0));
  nearVec(velocityOf(free), vec(0, 2), 1e-12);
  near(free.spin, 6, 1e-12);
  expect(upright.spin).toBe(0);
});

test("forces add up, last for one step, and turn a body from off centre", () => {
  const world = new World();
  const body = world.add({ shape, mass: 6 });
  body.applyForce(vec(6, 0));
  body.applyForce(vec(0, 12), vec(0.5, 0));
  body.applyTorque(1);
  run(world, 3 * DT);
  nearVec(velocityOf(body), vec(DT, 2 * DT), 1e-12);
  within(body.spin, 7 * DT, 1e-3);
});

test.each(Object.keys(RATES))("a force applied each frame has the same effect at %s", (name) => {
  const world = new World();
  const body = world.add({ shape });
  for (let i = 0; world.time < 1; i++) {
    body.applyForce(vec(3, 0));
    world.advance(RATES[name][i % RATES[name].length]);
  }
  near(body.vx, 3 * world.time, 1e-9);
});

test("a force applied in beforeStep lasts that step, on top of the frame's", () => {
  const world = new World();
  const body = world.add({ shape });
  world.on("beforeStep", () => body.applyForce(vec(1, 0)));
  body.applyForce(vec(10, 0));
  near(world.advance(3.5 * DT), 3, 0);
  near(body.vx, 33 * DT, 1e-12);
});

test.each(Object.keys(RATES))("damping is exponential at %s", (name) => {
  const world = new World();
  const body = world.add({ shape, vx: 5, spin: 4, linearDamping: 0.5, angularDamping: 2 });
  run(world, 2, undefined, RATES[name]);
  within(body.vx, 5 * Math.exp(-1), 1e-3, "vx");
  within(body.x, 10 * (1 - Math.exp(-1)), 1e-3, "x");
  within(body.spin, 4 * Math.exp(-4), 5e-3, "spin");
});

test("gravity moves only dynamic bodies, by their scale, and follows a change of type", () => {
  const world = earth();
  const bodies = ["static", "kinematic", "dynamic"].map((type, i) =>
    world.add({ type, shape, x: 3 * i, gravityScale: -0.5 }),
  );
  run(world, 1);
  expect(bodies.map(({ y }) => y)).toEqual([0, 0, expect.closeTo(2.5, 9)]);
  bodies[0].type = "dynamic";
  bodies[2].type = "static";
  run(world, 1);
  expect(bodies.map(({ y }) => y)).toEqual([expect.closeTo(2.5, 9), 0, expect.closeTo(2.5, 9)]);
});

test("a body of chains or tiles is static unless told otherwise", () => {
  const world = new World();
  const terrain = [chain(square(1)), tiles([[1]], 1)];
  expect(terrain.map((shape) => world.add({ shape }).type)).toEqual(["static", "static"]);
  expect(terrain.map((shape) => world.add({ shape, type: "kinematic" }).type)).toEqual(["kinematic", "kinematic"]);
});

test.each(
  Object.entries({
    x: (body) => Object.assign(body, { x: 1 }),
    vx: (body) => Object.assign(body, { vx: 1 }),
    friction: (body) => Object.assign(body, { friction: 1 }),
    gravityScale: (body) => Object.assign(body, { gravityScale: 2 }),
    applyImpulse: (body) => body.applyImpulse(vec(1, 0)),
    applyForce: (body) => body.applyForce(vec(1, 0)),
    applyTorque: (body) => body.applyTorque(1),
    wake: (body) => body.wake(),
  }),
)("%s wakes a sleeper", (_, disturb) => {
  const world = earth();
  addFloor(world);
  const body = world.add({ shape, y: 0.5 });
  run(world, 3);
  expect(body.sleeping).toBe(true);
  disturb(body);
  expect(body.sleeping).toBe(false);
});

test("a body asleep on a kinematic one is carried when that starts to move", () => {
  const world = earth();
  const lift = addFloor(world, { type: "kinematic" });
  const body = world.add({ shape, y: 0.5 });
  run(world, 3);
  lift.vy = 0.01;
  run(world, 10);
  near(body.y, 0.6, 0.005);
});

test("moveTo carries a kinematic body over one step, striking what is in its way; a write teleports", () => {
  const world = new World();
  const bat = world.add({ type: "kinematic", shape: circle(0.5), ...ELASTIC });
  const ball = world.add({ shape: circle(0.5), x: 3, ...ELASTIC });
  bat.x = 6;
  world.step(0.1);
  expect(ball.vx).toBe(0);
  bat.moveTo({ x: 2, y: 0, angle: 1 });
  expect(bat.x).toBe(6);
  world.step(0.1);
  near(ball.vx, -80, 1e-6);
  world.step(0.1);
  nearVec(bat, vec(2, 0), 1e-9);
  near(bat.angle, 1, 1e-9);
});

test("contacts lists what a body touches now, with normals that point away from it", () => {
  const world = earth();
  const floor = addFloor(world);
  const zone = world.add({ type: "static", shape: circle(3), sensor: true });
  const ball = world.add({ shape: circle(0.5), x: 1, y: 0.5 });
  for (const seconds of [DT, 3]) {
    run(world, seconds);
    const [solid, sensed, ...rest] = ball.contacts().toSorted((a, b) => a.sensor - b.sensor);
    expect([solid.body === floor, solid.sensor, sensed.body === zone, sensed.sensor, rest.length]).toEqual([
      true,
      false,
      true,
      true,
      0,
    ]);
    nearVec(solid.point, vec(1, 0), 0.005);
    nearVec(solid.normal, vec(0, -1), 1e-6);
    nearVec(floor.contacts()[0].normal, vec(0, 1), 1e-6);
  }
  zone.remove();
  ball.vy = 5;
  world.step(DT);
  expect(ball.contacts().length).toBe(0);
});

test("an index is not reused before its end events", () => {
  const world = earth();
  addFloor(world);
  const body = world.add({ shape, y: 0.5 });
  run(world, 0.1);
  const ends = record(world, "end");
  body.remove();
  const next = world.add({ shape, y: 9 });
  expect(ends.length === 0 && next.index === body.index).toBe(false);
  run(world, 2 * DT);
  expect(ends.length).toBe(1);
  expect(world.add({ shape, y: 20 }).index).toBeLessThanOrEqual(2);
});

test("a tile can be changed on one body, and a sleeper on it falls", () => {
  const world = earth();
  const grid = tiles([[1, 1, 0]], 2);
  const [level, twin] = [0, 50].map((x) => world.add({ shape: grid, x, y: -2 }));
  const ball = world.add({ shape: circle(0.5), x: 3, y: 0.5 });
  run(world, 3);
  level.setTile(1, 0, false);
  level.setTile(2, 0, true);
  expect([level.tileAt(1, 0), level.tileAt(2, 0), twin.tileAt(1, 0), grid.cells[1]]).toEqual([false, true, true, 1]);
  expect([world.queryPoint(vec(3, -1)).length, world.queryPoint(vec(5, -1)).length]).toEqual([0, 1]);
  run(world, 1);
  within(ball.vy, -10, 0.01);
});

test("a static body is refused a speed when it is made, too", () => {
  const world = new World();
  expect(() => world.add({ type: "static", shape: circle(1), vx: 5 })).toThrow("cannot move at 5");
  expect(world.bodies).toEqual([]);
});

test("a sensor beside solid shapes weighs nothing, and on its own has its mass", () => {
  const world = new World();
  const zone = box(2, 2, { x: 3, sensor: true });
  const guard = world.add({ shape: [box(1, 1), zone] });
  expect([guard.mass, guard.centerOfMass.x, world.add({ shape: zone }).mass]).toEqual([1, 0, 4]);
  guard.sensor = true;
  expect(guard.mass).toBe(5);
});

test("bodies that share a material can each change theirs", () => {
  const world = earth();
  addFloor(world);
  const [dead, lively] = [-2, 2].map((x) => world.add({ shape: circle(0.5), x, y: 2, restitution: 0.9 }));
  dead.restitution = 0;
  run(world, 0.7);
  expect(dead.vy).toBeCloseTo(0, 2);
  expect(lively.vy).toBeGreaterThan(3);
});

test.each([1e-9, 1e-6, 1e6, 1e9].flatMap((size) => [1e-9, 1, 1e9].map((density) => [size, density])))(
  "a hinged pile of size %d and density %d gives no NaN",
  (size, density) => {
    const world = new World({ gravity: { x: 0, y: -10 * size } });
    world.add({ type: "static", shape: box(9 * size, size), y: -size });
    const [a, b] = [0, 1, 2].map((i) => world.add({ shape: box(size, size), y: 1.2 * i * size, angle: i, density }));
    world.addJoint({ type: "revolute", a, b, anchor: { x: 0, y: 0.6 * size } });
    run(world, 1);
    expectFinite(world.bodies);
    expect(Math.abs(a.y)).toBeLessThan(size);
  },
);

test("a size or a mass under 1e-9 is refused", () => {
  expect(() => box(1e-10, 1)).toThrow("at least 1e-9");
  expect(() => new World().add({ shape: circle(1), mass: 1e-40 })).toThrow("at least 1e-9");
});

test("changing a tile keeps a moving body's goal and force", () => {
  const world = new World();
  const [lift, raft] = ["kinematic", "dynamic"].map((type) => world.add({ type, shape: tiles([[1, 1]], 1), mask: 0 }));
  lift.moveTo({ x: 1 });
  raft.applyForce({ x: 60, y: 0 });
  for (const body of [lift, raft]) body.setTile(1, 0, false);
  world.step(DT);
  lift.setTile(1, 0, true);
  run(world, 1);
  expect(lift.x).toBe(1);
  expect(raft.vx).toBeCloseTo(1, 9);
});

test("options may come through a class's getters", () => {
  class Crate {
    shape = box(1, 1);
    get x() {
      return 4;
    }
  }
  expect(new World().add(new Crate()).x).toBe(4);
});
