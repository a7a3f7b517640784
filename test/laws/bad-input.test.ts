import { box, circle, World } from "carom";
import { expect, test } from "vitest";
import { addFloor, addRoom, DT, ELASTIC, earth, expectFinite, record, run, times, vec } from "../support.ts";

const shape = circle(0.5);
const O = vec(0, 0);

function scene() {
  const world = earth();
  const floor = addFloor(world);
  const [a, b] = times(2, (i) => world.add({ shape, x: 2 * i, y: 0.5 }));
  const paddle = world.add({ type: "kinematic", shape, y: 9 });
  const joint = world.addJoint({ type: "revolute", a, b, anchor: vec(1, 0.5) });
  const swarm = world.addSwarm({ radius: 0.1 });
  swarm.spawn({ x: 0, y: 5, vx: 0, vy: 0 });
  run(world, 0.1);
  return { world, floor, a, b, paddle, joint, swarm };
}

const stateOf = (world: World) => [world.hash(), world.bodies.length, world.joints.length, world.swarms.length];

/** The call throws an error that holds all these words, and leaves the world as it was, now and a step later. */
function expectRefusal(call: (parts: ReturnType<typeof scene>) => unknown, ...words: string[]) {
  const [parts, { world: untouched }] = [scene(), scene()];
  for (const word of words) expect(() => call(parts)).toThrow(word);
  expect(stateOf(parts.world)).toEqual(stateOf(untouched));
  for (const world of [parts.world, untouched]) world.step(DT);
  expect(stateOf(parts.world)).toEqual(stateOf(untouched));
}

const NOT_NUMBERS = [NaN, Infinity, -Infinity, "7"];
const NOT_SIZES = [...NOT_NUMBERS, -3];
const each = (names: string, values: unknown[]) => names.split(" ").map((name) => [name, values]);

test.each([
  ...each("x y angle vx vy spin gravityScale surfaceSpeed", NOT_NUMBERS),
  ...each("mass density friction restitution bounceDrag rollingResistance linearDamping angularDamping", NOT_SIZES),
  ...each("category mask", [NaN, 1.5, 2 ** 32, "7"]),
  ...each("sensor fixedRotation oneWay", [1, "yes"]),
  ["type", ["Dynamic", 2]],
])("G1 a bad %s is refused by add and by the setter", (name, values) => {
  for (const value of values) {
    expectRefusal(({ world }) => world.add({ shape, [name]: value }), `${name} must`, String(value));
    expectRefusal(({ a }) => Object.assign(a, { [name]: value }), `${name} must`, String(value));
  }
});

const hinge = ({ world, a, b }, options) => world.addJoint({ type: "revolute", a, b, anchor: O, ...options });

const BAD_CALLS = [
  [() => new World({ gravty: O }), "gravty"],
  [() => new World({ gravity: -10 }), "gravity", "-10"],
  [() => new World({ gravity: vec(0, NaN) }), "gravity", "NaN"],
  [() => new World({ stepRate: 0 }), "stepRate", "0"],
  [() => new World({ seed: "a" }), "seed", '"a"'],
  [() => new World({ sleep: 0 }), "sleep", "0"],
  [() => new World({ minBounceSpeed: -1 }), "minBounceSpeed", "-1"],
  [({ world }) => Object.assign(world, { gravity: vec(1, Infinity) }), "gravity", "Infinity"],
  [({ world }) => world.step(NaN), "dt", "NaN"],
  [({ world }) => world.step(DT, { untilhit: true }), "untilhit"],
  [({ world }) => world.advance(-1), "seconds", "-1"],
  [({ world }) => world.poses(NaN), "alpha", "NaN"],
  [({ world }) => world.on("collide", () => {}), "collide"],
  [({ world }) => world.on("hit", 5), "listener", "5"],
  [({ world }) => world.add({}), "shape", "undefined"],
  [({ world }) => world.add({ shape: [] }), "shape"],
  [({ world }) => world.add({ shape: [shape, { kind: "circle", radius: 1 }] }), "shape"],
  [({ world }) => world.add({ shape, restitusion: 1 }), "restitusion"],
  [({ world }) => world.add({ shape, mass: 0 }), "mass", "0"],
  [({ world }) => world.raycast(O, vec(NaN, 0)), "to.x", "NaN"],
  [({ world }) => world.raycast(O, vec(1, 0), { masks: 1 }), "masks"],
  [({ world }) => world.raycastAll(null, O), "from", "null"],
  [({ world }) => world.shapecast(shape, { x: 0, y: 0, angle: NaN }, O), "angle", "NaN"],
  [({ world }) => world.queryPoint(O, { mask: 0.5 }), "mask", "0.5"],
  [({ world }) => world.queryBox(O, vec(Infinity, 1)), "max", "Infinity"],
  [({ world }) => world.queryShape("box", { ...O, angle: 0 }), "shape", "box"],
  [({ world }) => world.restore({}), "snapshot"],
  [({ a }) => a.on("beforestep", () => {}), "beforestep"],
  [({ a }) => a.applyImpulse(vec(NaN, 0)), "impulse", "NaN"],
  [({ a }) => a.applyImpulse(vec(1, 0), vec(0, NaN)), "at.y", "NaN"],
  [({ a }) => a.applyForce(5), "force", "5"],
  [({ a }) => a.applyTorque(Infinity), "torque", "Infinity"],
  [({ a }) => a.moveTo({ x: 1, y: 1, angle: 0 }), "kinematic"],
  [({ a }) => a.setTile(0, 0, true), "tiles"],
  [({ paddle }) => paddle.moveTo({ x: 1, y: NaN, angle: 0 }), "pose.y", "NaN"],
  [(parts) => hinge(parts, { type: "hinge" }), "type", "hinge"],
  [(parts) => hinge(parts, { b: undefined }), "b must be a body", "undefined"],
  [(parts) => hinge(parts, { b: parts.a }), "different bodies"],
  [(parts) => hinge(parts, { anchor: vec(NaN, 0) }), "anchor", "NaN"],
  [(parts) => hinge(parts, { axis: vec(1, 0) }), "axis"],
  [(parts) => hinge(parts, { limits: [2, 1] }), "limits"],
  [(parts) => hinge(parts, { motor: { speed: 1, maxForce: 1 } }), "maxForce"],
  [(parts) => hinge(parts, { spring: { hertz: -2, dampingRatio: 1 } }), "hertz", "-2"],
  [(parts) => hinge(parts, { type: "prismatic", axis: O }), "axis"],
  [({ joint }) => Object.assign(joint, { limits: [0, NaN] }), "limits", "NaN"],
  [({ joint }) => Object.assign(joint, { motor: { speed: 1, maxTorque: -1 } }), "maxTorque", "-1"],
  [({ joint }) => Object.assign(joint, { breakForce: -1 }), "breakForce", "-1"],
  [({ world }) => world.addSwarm({ radius: -1 }), "radius", "-1"],
  [({ world }) => world.addSwarm({ radius: 1, lifetime: NaN }), "lifetime", "NaN"],
  [({ world }) => world.addSwarm({ radius: 1, removeon: 1 }), "removeon"],
  [({ swarm }) => swarm.spawn({ x: 0, y: 0, vx: NaN }), "vx", "NaN"],
  [({ swarm }) => swarm.spawn({ x: 0, y: 0, speed: 1 }), "speed"],
  [({ swarm }) => swarm.burst({ x: 0, y: 0, count: 2.5, speed: 1 }), "count", "2.5"],
  [({ swarm }) => swarm.burst({ x: 0, y: 0, count: 2, speed: 1, spread: NaN }), "spread", "NaN"],
  [({ swarm }) => swarm.burst({ x: 0, y: 0, count: 1e9, speed: 1 }), "member"],
];

for (const [i, [call, ...words]] of BAD_CALLS.entries()) {
  test(`G1 bad call ${i} is refused, naming ${words.join(" and ")}`, () => expectRefusal(call, ...words));
}

test("G2 step(0) changes nothing", () => {
  const { world } = scene();
  const events = record(world, "begin", "hit", "end");
  const before = [world.time, stateOf(world)];
  expect(world.step(0)).toBe(0);
  expect([world.time, stateOf(world)]).toEqual(before);
  expect(events.length).toBe(0);
});

test("G2 a negative step is refused", () => expectRefusal(({ world }) => world.step(-0.5), "-0.5"));

test.each(["beforeStep", "begin", "hit"])("G2 stepping from inside a %s listener is refused", (name) => {
  for (const method of ["step", "advance"]) {
    const world = earth();
    addFloor(world);
    world.add({ shape, y: 0.51, vy: -5 });
    world.on(name, () => world[method](DT));
    expect(() => world.step(DT)).toThrow(/listener/);
    expect(world.time).toBeLessThanOrEqual(DT);
  }
});

test("G3 a removed body says so, even once its index has a new owner", () => {
  const { world, a, b } = scene();
  const { index } = a;
  a.data = "mine";
  a.remove();
  run(world, 0.1);
  const heirs = times(5, (i) => world.add({ shape, x: 10 + 2 * i, y: 3 }));
  a.remove();
  expect(heirs.every(({ alive }) => alive)).toBe(true);
  expect([a.index, a.data, a.alive]).toEqual([index, "mine", false]);
  const reads = "x y angle vx spin type mass friction sleeping inertia centerOfMass drawPose".split(" ");
  const uses = [
    ...reads.map((name) => () => a[name]),
    ...["x", "vy", "mass", "mask"].map((name) => () => Object.assign(a, { [name]: 1 })),
    () => a.applyImpulse(O),
    () => a.applyForce(O),
    () => a.applyTorque(1),
    () => a.contacts(),
    () => a.on("hit", () => {}),
    () => hinge({ world, a, b }),
  ];
  const before = world.hash();
  for (const use of uses) expect(use).toThrow(/removed/);
  expect(world.hash()).toBe(before);
});

test("G3 a removed joint or swarm says so", () => {
  const { world, joint, swarm } = scene();
  joint.remove();
  world.removeSwarm(swarm);
  expect(() => joint.force).toThrow(/removed/);
  expect(() => swarm.spawn({ x: 0, y: 0 })).toThrow(/removed/);
});

test("G3 what belongs to another world is refused", () => {
  const other = scene();
  expectRefusal((parts) => hinge(parts, { b: other.b }), "another world");
  expectRefusal(({ world }) => world.raycast(O, vec(1, 1), { ignore: other.a }), "another world");
  expectRefusal(({ world }) => world.removeSwarm(other.swarm), "another world");
  expectRefusal(({ world }) => world.restore(other.world.snapshot()), "another world");
});

test("G6 a body may fall for ever", () => {
  const world = earth();
  addFloor(world, { x: 500 });
  const bodies = times(3, (i) => world.add({ shape: box(1, 1), x: 3 * i, spin: i }));
  run(world, 600);
  // Then as they would be after 10⁷ s.
  for (const body of bodies) Object.assign(body, { y: -5e14, vy: -1e8 });
  times(100, () => world.step(1));
  expectFinite(bodies);
  expect(bodies[0].y).toBeLessThan(-5e14 - 1e10);
});

test.each([shape, box(1, 1)])("G6 2,000 of a $kind may share one point", (shape) => {
  const world = earth();
  const bodies = times(2000, () => world.add({ shape }));
  run(world, 3 * DT);
  expectFinite(bodies);
});

test.each([0.5, 50])("G6 a bouncy disc may be crushed at %d m/s", (speed) => {
  const world = new World();
  addRoom(world, 2, ELASTIC);
  world.add({ type: "kinematic", shape: box(1, 4), x: -1, vx: speed, ...ELASTIC });
  const disc = world.add({ shape, x: 1, vx: 3, ...ELASTIC });
  run(world, 3 / speed + 0.5, () => expectFinite([disc]));
});
