import { box, circle, World } from "carom";
import { expect, test } from "vitest";
import { apart, earth, near, nearVec, run, toLocal, turned, vec, within } from "../support.ts";

const shape = box(1, 1);
const O = vec(0, 0);

/** A body of 1 kg at `start`, joined to a fixed post. */
function hang(options, start = {}, world = earth()) {
  const a = world.add({ type: "static", shape, mask: 0 });
  const b = world.add({ shape, ...start });
  return { world, a, b, joint: world.addJoint({ a, b, ...options }) };
}

test("a weld holds a beam, and reports the load", () => {
  const { world, a, b, joint } = hang({ type: "weld", anchor: O }, { x: 1, angle: 0.5 });
  run(world, 2);
  expect([joint.type, joint.a === a, joint.b === b, joint.alive]).toEqual(["weld", true, true, true]);
  nearVec(b, vec(1, 0), 0.01);
  near(b.angle, 0.5, 0.01);
  nearVec(joint.force, vec(0, 10), 0.1, "the force on b");
  near(joint.torque, 10, 0.1, "the torque on b");
  nearVec(joint.anchorA, O, 1e-9);
  nearVec(joint.anchorB, O, 0.005);
});

test.each([
  ["prismatic", 0],
  ["wheel", 3],
])("a %s joint slides along its axis, and spins at %d", (type, spin) => {
  const axis = turned(vec(1, 0), -0.5);
  const { world, b, joint } = hang(
    { type, anchor: O, axis: vec(2 * axis.x, 2 * axis.y), limits: [-9, 9] },
    { spin: 3 },
  );
  run(world, 1);
  nearVec(b, turned(vec(5 * Math.sin(0.5), 0), -0.5), 0.02);
  near(joint.position, 5 * Math.sin(0.5), 0.02);
  near(b.spin, spin, 0.01);
});

test("a distance joint takes its length from its anchors, and can be given another", () => {
  const { world, b, joint } = hang({ type: "distance", anchorA: O, anchorB: vec(0, -3) }, { y: -3 });
  near(joint.length, 3, 1e-12);
  run(world, 3);
  joint.length = 2;
  run(world, 3);
  near(b.y, -2, 0.01);
  near(joint.position, 2, 0.01);
});

test("a rope is slack until it is taut", () => {
  const { world, b } = hang({ type: "distance", anchorA: O, anchorB: vec(0, -1), limits: [0, 3] }, { y: -1 });
  run(world, 0.5);
  near(b.y, -2.25, 0.02);
  run(world, 2);
  near(b.y, -3, 0.01);
});

test("a spring sags by g / ω², whatever the mass", () => {
  for (const mass of [0.01, 100]) {
    const spring = { hertz: 1, dampingRatio: 1 };
    const { world, b } = hang({ type: "prismatic", anchor: O, axis: vec(0, 1), spring }, { mass });
    run(world, 3);
    within(b.y, -10 / (2 * Math.PI) ** 2, 0.02);
  }
});

test("a target joint follows its target, with no more than maxForce", () => {
  const world = new World();
  const body = world.add({ shape });
  const joint = world.addJoint({ type: "target", a: body, target: O });
  expect(joint.b).toBeNull();
  run(world, 3);
  joint.target = vec(3, 4);
  run(world, 3);
  nearVec(body, vec(3, 4), 0.01);
  Object.assign(joint, { maxForce: 2, target: vec(500, 4) });
  run(world, 1);
  within(body.vx, 2, 0.01);
});

test("a motor turns b against a, and may be changed while it runs", () => {
  const world = new World();
  const [a, b] = [1, 3].map((density) => world.add({ shape, density }));
  const joint = world.addJoint({ type: "revolute", a, b, anchor: O, motor: { speed: 4, maxTorque: 100 } });
  run(world, 3);
  within(a.spin, -3, 0.01);
  within(b.spin, 1, 0.01);
  within(joint.position, 12, 0.01, "the angle, past a whole turn");
  joint.motor = { speed: -8, maxTorque: 100 };
  expect(joint.motor).toEqual({ speed: -8, maxTorque: 100 });
  run(world, 0.5);
  within(b.spin - a.spin, -8, 0.01);
});

test("limits count from the pose at creation, and may be lifted", () => {
  const { world, b, joint } = hang({ type: "revolute", anchor: O, limits: [-0.5, 0.5] }, { x: 1, angle: 2 });
  run(world, 3);
  near(b.angle, 1.5, 0.01);
  near(joint.position, -0.5, 0.01);
  expect(joint.limits).toEqual([-0.5, 0.5]);
  joint.limits = null;
  run(world, 0.5);
  expect(joint.position).toBeLessThan(-1);
});

test("anchors are world points, wherever the centre of mass lies", () => {
  const start = { shape: circle(0.3, { x: 2, y: 1 }), x: 5, y: 5, angle: 1 };
  const { world, b } = hang({ type: "revolute", anchor: vec(6, 5) }, start);
  const pin = toLocal(b, vec(6, 5));
  run(world, 2, () => nearVec(toLocal(b, vec(6, 5)), pin, 0.01));
  expect(Math.abs(b.angle - 1)).toBeGreaterThan(0.1);
});

test.each([false, true])("with collide %s, joined bodies overlap or part", (collide) => {
  const world = new World();
  const [a, b] = [0, 0.5].map((x) => world.add({ shape: circle(0.5), x }));
  const joint = world.addJoint({ type: "distance", a, b, anchorA: O, anchorB: vec(0.5, 0), limits: [0, 9], collide });
  run(world, 2);
  expect(apart(a, b) > 0.98).toBe(collide);
  joint.remove();
  run(world, 2);
  expect(apart(a, b)).toBeGreaterThan(0.98);
});

test.each(["joint", "a"])("removing %s lets a sleeper fall", (part) => {
  const parts = hang({ type: "weld", anchor: O });
  run(parts.world, 3);
  expect(parts.b.sleeping).toBe(true);
  parts[part].remove();
  parts.joint.remove();
  expect([parts.joint.alive, parts.world.joints.length]).toEqual([false, 0]);
  run(parts.world, 1);
  within(parts.b.vy, -10, 0.01);
});
