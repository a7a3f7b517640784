// A world that uses every feature that a save holds. saves/version-1.json was written from it.
import { box, capsule, chain, circle, polygon, tiles, World } from "carom";

const at = (x: number, y: number) => ({ x, y });
const square = (half: number) => [at(-half, -half), at(half, -half), at(half, half), at(-half, half)];

export function everyFeature() {
  const world = new World({ gravity: at(0, -10), seed: 7, stepRate: 120, minBounceSpeed: 0.25 });
  const add = (data, options) => world.add({ ...options, data });
  const doomed = [0, 1].map((i) => add("doomed", { shape: circle(1), x: 50 + 5 * i, y: 50 }));
  const floor = add("floor", { type: "static", shape: box(200, 1), y: -0.5 });
  const crate = box(1, 1);
  for (let i = 0; i < 3; i++) add({ crate: [i, null, true, "é"] }, { shape: crate, x: -20, y: 0.5 + i });
  for (const body of doomed) body.remove();
  for (let i = 0; i < 120; i++) world.step(1 / 60);

  const rows = [
    [1, 1, 1],
    [1, 0, 0],
  ];
  add("cave", { shape: tiles(rows, 0.5, { x: 1, friction: 0.1 }), x: 20 }).setTile(2, 1, true);
  const gap = add("doomed", { shape: crate, y: 90 });
  add("hill", { shape: chain([at(0, 0), at(2, 1), at(4, 0)], { loop: true }), x: 30, surfaceSpeed: 2 });
  add("ledge", { type: "static", shape: box(4, 0.2), x: 40, y: 2, oneWay: at(1, 3), category: 4, mask: ~2 });
  add("trigger", { type: "static", shape: circle(2), x: -30, sensor: true });
  const ring = add("ring", {
    shape: [polygon(square(1), { holes: [square(0.5)] }), circle(0.3, { x: 1.5, density: 9, oneWay: at(1, 1) })],
    ...{ x: -10, y: 9, angle: 0.3, vx: 1, vy: 2, spin: -1, density: 3, friction: 0.2, restitution: 0.5 },
    ...{ bounceDrag: 0.1, rollingResistance: 0.05, linearDamping: 0.2, angularDamping: 0.3, gravityScale: 0.5 },
  });
  ring.mass = 4;
  add("walker", { shape: capsule(1, 0.3, { angle: 1.5 }), x: -40, y: 3, mass: 70, fixedRotation: true });
  const lift = add("lift", { type: "kinematic", shape: box(2, 0.4, { radius: 0.1 }), x: 10, y: 1 });

  const spring = { hertz: 3, dampingRatio: 0.5 };
  const joints = [
    { type: "revolute", anchor: at(0, 13), limits: [-0.5, Infinity], motor: { speed: 1, maxTorque: 5 }, spring },
    { type: "prismatic", axis: at(1, 2), limits: [-Infinity, 1], motor: { speed: 0.5 }, collide: true },
    { type: "wheel", limits: [-1, 1], motor: { speed: -2, maxTorque: 9 }, spring },
    { type: "distance", anchorA: at(9, 15), anchorB: at(9.2, 12), length: 2, limits: [0, 4], spring },
    { type: "weld", anchor: at(12, 12.5), breakForce: 5000 },
  ];
  for (const [i, joint] of joints.entries()) {
    const b = add(joint.type, { shape: crate, x: 3 * i, y: 12, angle: 0.1 * i });
    world.addJoint({ ...joint, a: floor, b });
  }
  world.addJoint({ type: "target", a: ring, anchor: at(-9.5, 9), target: at(-8, 11), maxForce: 60 });

  const options = { bounceOff: 1, removeOn: 4, restitution: 0.8, gravityScale: 0.5, linearDamping: 0.1, mass: 0.01 };
  const sparks = world.addSwarm({ radius: 0.05, lifetime: 5, ...options });
  world.addSwarm({ radius: 0.2 });
  sparks.burst({ x: 0, y: 4, count: 4, speed: 3 });
  for (let i = 0; i < 10; i++) world.step(1 / 60);
  sparks.remove(sparks.spawn({ x: 1, y: 1 }));
  sparks.remove(1);
  gap.remove();
  world.random();
  lift.moveTo({ y: 1.1 });
  ring.applyForce(at(1, 2), at(-9, 9));
  return world;
}
