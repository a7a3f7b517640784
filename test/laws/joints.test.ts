import { box, capsule, circle } from "carom";
import { expect } from "vitest";
import { apart, DOWN, DT, energyOf, near, record, run, sum, times, toWorld, turned, vec, within } from "../support.ts";
import { law } from "./frames.ts";

const ORIGIN = vec(0, 0);
const addPost = (world) => world.add({ type: "static", shape: circle(0.1), mask: 0 });

/** The mean period of `read()`, from the times at which it crosses zero. */
function periodOf(world, seconds: number, read: () => number) {
  const crossings = [];
  let last = read();
  run(world, seconds, () => {
    const now = read();
    if (last * now < 0) crossings.push(world.real.time - (DT * now) / (now - last));
    last = now;
  });
  return (2 * (crossings.at(-1) - crossings[0])) / (crossings.length - 1);
}

function arithmeticGeometricMean(a: number, b: number) {
  return Math.abs(a - b) < 1e-14 ? a : arithmeticGeometricMean((a + b) / 2, Math.sqrt(a * b));
}

for (const degrees of [5, 90]) {
  for (const type of ["revolute", "distance"]) {
    law(`E3 a pendulum on a ${type} joint keeps its period and energy from ${degrees}°`, (frame) => {
      const world = frame.earth();
      const amplitude = (degrees * Math.PI) / 180;
      const start = turned(vec(0, -1), amplitude);
      const bob = world.add({ shape: circle(0.1), ...start });
      const anchors = type === "revolute" ? { anchor: ORIGIN } : { anchorA: ORIGIN, anchorB: start };
      world.addJoint({ type, a: addPost(world), b: bob, ...anchors });
      const length = type === "revolute" ? 1 + 0.1 ** 2 / 2 : 1;
      const period = (2 * Math.PI * Math.sqrt(length / 10)) / arithmeticGeometricMean(1, Math.cos(amplitude / 2));
      const swingEnergy = () => energyOf([bob], DOWN) + 10 * bob.mass;
      const energy = swingEnergy();
      const steps = Math.round(period / DT);
      within(
        periodOf(world, 2 * steps * DT, () => bob.x),
        period,
        0.005,
        "the period",
      );
      run(world, 8 * steps * DT);
      within(swingEnergy(), energy, 0.05, "the energy");
    });
  }
}

for (const degrees of [0, 30, 90]) {
  law(`E4 a chain of twenty light links holds a heavy weight, let go at ${degrees}°`, (frame) => {
    const world = frame.earth();
    const angle = ((degrees - 90) * Math.PI) / 180;
    const along = (distance: number) => turned(vec(distance, 0), angle);
    const links = times(20, (i) =>
      world.add({ shape: capsule(0.4, 0.05), ...along(0.5 * i + 0.25), angle, mass: 0.1 }),
    );
    const weight = world.add({ shape: circle(0.3), ...along(10), mass: 10, mask: 0 });
    const bodies = [addPost(world), ...links, weight];
    times(21, (i) => world.addJoint({ type: "revolute", a: bodies[i], b: bodies[i + 1], anchor: along(0.5 * i) }));
    run(world, 6, () => {
      const path = [ORIGIN, ...links.flatMap((link) => [-0.25, 0.25].map((x) => toWorld(link, vec(x, 0)))), weight];
      within(sum(path.slice(1).map((point, i) => apart(point, path[i]))), 10, 0.01, "the length");
    });
  });
}

for (const gap of [0, 0.002]) {
  law(`E5 a cradle with gaps of ${gap} passes the swing to its last disc`, (frame) => {
    const world = frame.earth();
    const post = addPost(world);
    const pitch = 0.5 + gap;
    const discs = times(5, (i) => {
      const hang = turned(vec(0, -2), i === 0 ? -Math.PI / 6 : 0);
      const anchorB = vec(i * pitch + hang.x, hang.y);
      const disc = world.add({ shape: circle(0.25), ...anchorB, restitution: 1 });
      world.addJoint({ type: "distance", a: post, b: disc, anchorA: vec(i * pitch, 0), anchorB });
      return disc;
    });
    const height = discs[0].y + 2;
    let rise = 0;
    run(world, 2, () => {
      rise = Math.max(rise, discs[4].y + 2);
      for (const i of [1, 2, 3]) near(discs[i].x, i * pitch, 0.05, `disc ${i}'s x`);
    });
    within(rise, height, 0.05, "the rise");
  });
}

const X_AXIS = vec(1, 0);
const turning = { read: (body) => body.angle, speed: "spin" };
const sliding = { read: (body) => body.x, speed: "vx" };

/** How each joint ties a body at the origin to the ground, and the coordinate that it leaves free or soft. */
const RIGS = {
  revolute: { ...turning, options: { anchor: ORIGIN } },
  weld: { ...turning, options: { anchor: ORIGIN } },
  prismatic: { ...sliding, options: { anchor: ORIGIN, axis: X_AXIS } },
  wheel: { ...sliding, options: { anchor: ORIGIN, axis: X_AXIS } },
  distance: { ...sliding, options: { anchorA: vec(-2, 0), anchorB: ORIGIN } },
  target: { ...sliding, options: { target: ORIGIN, maxForce: 1000 } },
};

function rig(world, type: string, options, start = {}) {
  const body = world.add({ shape: box(1, 1), ...start });
  const ends = type === "target" ? { a: body } : { a: addPost(world), b: body };
  return { body, joint: world.addJoint({ type, ...ends, ...RIGS[type].options, ...options }) };
}

for (const type of ["revolute", "prismatic", "wheel", "distance"]) {
  law(`E6 a ${type} joint stops at its limits`, (frame) => {
    const { read, speed } = RIGS[type];
    const limits = type === "distance" ? [1.5, 3] : [-0.5, 1];
    for (const push of [3, -3, 40, -40]) {
      const world = frame.space();
      const { body, joint } = rig(world, type, { limits }, { [speed]: push });
      joint.spring = null;
      const seen = [];
      run(world, 1, () => seen.push(read(body)));
      near(push > 0 ? Math.max(...seen) : Math.min(...seen), push > 0 ? 1 : -0.5, 0.015, `the travel at ${push}`);
    }
  });
}

for (const [type, speed, cap] of [
  ["revolute", "spin", "maxTorque"],
  ["wheel", "spin", "maxTorque"],
  ["prismatic", "vx", "maxForce"],
]) {
  law(`E6 a ${type} joint's motor reaches its speed, within its strength`, (frame) => {
    const world = frame.space();
    const { body } = rig(world, type, { motor: { speed: -3, [cap]: 0.25 } });
    run(world, 1);
    within(body[speed], -0.25 / (speed === "spin" ? body.inertia : body.mass), 0.01, "the speed after 1 s");
    run(world, 12);
    within(body[speed], -3, 0.01, "the final speed");
  });
}

for (const [type, { read, speed }] of Object.entries(RIGS)) {
  law(`E6 a ${type} joint's spring swings at its frequency`, (frame) => {
    for (const hertz of [0.5, 2, 4]) {
      const world = frame.space();
      const { body } = rig(world, type, { spring: { hertz, dampingRatio: 0 } }, { [speed]: 2 * hertz });
      within(1 / periodOf(world, 3 / hertz, () => read(body)), hertz, 0.02, "the frequency");
    }
  });

  law(`E6 a ${type} joint breaks past its breakForce, and not before`, (frame) => {
    for (const [breakForce, breaks] of [
      [15, false],
      [8, true],
    ]) {
      const world = frame.earth();
      const hanging = { distance: { anchorA: vec(0, 2) }, target: { spring: { hertz: 5, dampingRatio: 1 } } };
      const { body, joint } = rig(world, type, { breakForce, ...hanging[type] });
      const events = record(world, "break");
      run(world, 1);
      expect(events.map((event) => event.joint === joint)).toEqual(breaks ? [true] : []);
      expect([joint.alive, world.real.joints.length, body.y < -1]).toEqual([!breaks, breaks ? 0 : 1, breaks]);
    }
  });
}

law("E4 a slack chain pinned at both ends gains no energy as it goes taut", (frame) => {
  const world = frame.earth();
  const hinge = (i: number) => vec(0.8 * i - 8, -1.5 * (1 - Math.abs(i - 10) / 10));
  const planks = times(20, (i) => {
    const [from, to] = [hinge(i), hinge(i + 1)];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    return world.add({ shape: box(0.8, 0.1), x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, angle, mass: 0.8 });
  });
  const post = addPost(world);
  const bodies = [post, ...planks, post];
  times(21, (i) => world.addJoint({ type: "revolute", a: bodies[i], b: bodies[i + 1], anchor: hinge(i) }));
  const inertia = (0.8 * (0.8 ** 2 + 0.1 ** 2)) / 12;
  const energy = () =>
    sum(planks.map((p) => 0.8 * (10 * p.y + (p.vx ** 2 + p.vy ** 2) / 2) + (inertia * p.spin ** 2) / 2));
  const start = energy();
  run(world, 4, () => expect(energy()).toBeLessThan(start + 0.05 * Math.abs(start)));
});
