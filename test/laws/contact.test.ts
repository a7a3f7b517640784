import { box, capsule, chain, circle, polygon, tiles } from "carom";
import { expect } from "vitest";
import {
  addFloor,
  apart,
  between,
  DOWN,
  DT,
  energyOf,
  expectFinite,
  forAll,
  near,
  record,
  run,
  speedOf,
  times,
  toLocal,
  turned,
  vec,
  within,
} from "../support.ts";
import { law } from "./frames.ts";

const TWENTY_DEGREES = Math.PI / 9;

function onRamp(frame, shape, friction: number, angle = TWENTY_DEGREES) {
  const world = frame.earth({ sleep: false });
  const ramp = world.add({ type: "static", shape: box(100, 1, { y: -0.5 }), angle, friction });
  return { world, ramp, body: world.add({ shape, ...turned(vec(0, 0.5), angle), angle, friction }) };
}

function acceleration({ world, body }) {
  run(world, 0.5);
  const before = speedOf(body);
  run(world, 1.5);
  return (speedOf(body) - before) / 1.5;
}

law("C1 friction holds a box on a ramp", (frame) => {
  const { world, ramp, body } = onRamp(frame, box(1, 1), 0.6);
  run(world, 60);
  near(toLocal(ramp, body).x, 0, 0.001, "the creep");
});

law("C1 a box slides down a ramp at g (sin a - μ cos a)", (frame) => {
  within(acceleration(onRamp(frame, box(1, 1), 0.2)), 1.541, 0.02);
  forAll(
    { angle: between(0.2, 1), grip: between(0, 0.6) },
    ({ angle, grip }) => {
      const expected = 10 * Math.sin(angle) * (1 - grip);
      within(acceleration(onRamp(frame, box(2, 1), grip * Math.tan(angle), angle)), expected, 0.02);
    },
    8,
  );
});

law("C2 a disc rolls down a ramp at two thirds of g sin a", (frame) => {
  const scene = onRamp(frame, circle(0.5), 0.6);
  within(acceleration(scene), 2.28, 0.02);
  within(0.5 * scene.body.spin, speedOf(scene.body), 0.02, "the rim's speed");
  forAll(
    { angle: between(0.05, 0.9) },
    ({ angle }) => {
      within(acceleration(onRamp(frame, circle(0.5), 0.6, angle)), (20 / 3) * Math.sin(angle), 0.02);
    },
    8,
  );
});

for (const size of [1, 0.1]) {
  for (const order of ["bottom", "top"]) {
    law(`C3 a column of ten boxes of ${size}, made from the ${order}, stands still`, (frame) => {
      const world = frame.earth({ sleep: false });
      addFloor(world);
      const level = (i: number) => (order === "top" ? 9 - i : i);
      const boxes = times(10, (i) => world.add({ shape: box(size, size), y: (level(i) + 0.5) * size }));
      run(world, 30);
      near(boxes[level(9)].y, 9.5 * size, 0.05 * size, "the top's y");
      for (const body of boxes) {
        near(body.x, 0, 0.01 * size, "drift");
        near(speedOf(body), 0, 0.001, "speed");
      }
    });
  }
}

law("C4 a box sinks under 10 mm on one 100 times lighter", (frame) => {
  const world = frame.earth();
  addFloor(world);
  world.add({ shape: box(1, 1), y: 0.5 });
  const heavy = world.add({ shape: box(1, 1), y: 1.5, density: 100 });
  run(world, 5);
  near(heavy.y, 1.5, 0.01);
});

/** Surfaces along y = 0, from x = 0 to 200. */
const SURFACES = {
  "C5 separate boxes": (world) =>
    times(200, (i) => world.add({ type: "static", shape: box(1, 1), x: i + 0.5, y: -0.5 })),
  "E9 tiles": (world) => world.add({ shape: tiles([times(200, (i) => i % 3), times(200, () => 1)], 1), y: -2 }),
  "E9 a chain": (world) => world.add({ shape: chain(times(201, (i) => vec(i, 0))) }),
};

for (const [title, build] of Object.entries(SURFACES)) {
  for (const shape of [box(1, 1), circle(0.5), capsule(0.5, 0.5)]) {
    for (const pressed of [false, true]) {
      law(
        `${title}: a ${shape.kind} ${pressed ? "pressed on by a force" : "under gravity"} slides without a snag`,
        (frame) => {
          for (const speed of [2, 5, 20]) {
            const world = pressed ? frame.space() : frame.earth();
            build(world);
            const body = world.add({ shape, x: 1.3, y: 0.5, vx: speed, friction: 0 });
            if (pressed) world.on("beforeStep", () => body.applyForce(vec(0, -30 * body.mass)));
            const begins = record(world, "begin");
            run(world, (frame.isHome ? 197 : 20) / speed, () => {
              within(body.vx, speed, 0.01, "vx");
              near(body.y, 0.5, 0.005, "y");
            });
            if (title.startsWith("E9")) expect(begins.length).toBe(1);
          }
        },
      );
    }
  }
}

const LOSSES = {
  removed: (support) => support.real.remove(),
  moved: (support) => support.place(500, 0),
  "filtered out by its mask": (support) => Object.assign(support.real, { mask: 0 }),
  "filtered out by its category": (support) => Object.assign(support.real, { category: 0 }),
  "made a sensor": (support) => Object.assign(support.real, { sensor: true }),
};

for (const [loss, lose] of Object.entries(LOSSES)) {
  law(`C6 sleepers fall at once when their support is ${loss}`, (frame) => {
    for (const type of ["static", "kinematic", "dynamic"]) {
      const world = frame.earth();
      addFloor(world, { y: -1.5 });
      const support = world.add({ type, shape: box(4, 1), y: -0.5 });
      const sleepers = times(3, (i) => world.add({ shape: box(1, 1), y: i + 0.5 }));
      run(world, 3);
      expect(sleepers.map(({ real }) => real.sleeping)).toEqual([true, true, true]);
      lose(support);
      world.step(DT);
      for (const body of sleepers) within(body.vy, -10 * DT, 0.25, `vy over a ${type} support`);
    }
  });
}

for (const shape of [circle(0.5), box(1, 1)]) {
  law(`C7 fifty of a ${shape.kind} made on one spot part gently`, (frame) => {
    const world = frame.space();
    const bodies = times(50, () => world.add({ shape }));
    let before = bodies.map(() => vec(0, 0));
    run(world, 8, () => {
      const now = bodies.map(({ real }) => frame.pointBack(real));
      const speeds = bodies.map((body, i) => Math.max(speedOf(body), apart(now[i], before[i]) / DT));
      expect(Math.max(...speeds)).toBeLessThanOrEqual(20);
      before = now;
    });
    expectFinite(bodies);
    const distances = before.flatMap((a, i) => before.slice(0, i).map((b) => apart(a, b)));
    expect(Math.min(...distances)).toBeGreaterThan(0.9);
  });
}

law("C5 a box that slides into the toe of a ramp goes up it", (frame) =>
  forAll(
    { angle: between(0.1, 1.1), speed: between(2, 12) },
    ({ angle, speed }) => {
      const world = frame.earth();
      addFloor(world);
      world.add({ type: "static", shape: polygon([vec(0, 0), vec(90, 0), vec(90, 90 * Math.tan(angle))]), x: 1 });
      const body = world.add({ shape: box(0.6, 1), y: 0.5, vx: speed, friction: 0, fixedRotation: true });
      run(world, 0.7 / speed + 2 * DT);
      // It keeps at least the part of its speed that lies along the ramp, and gains nothing.
      const kept = Math.sqrt(2 * (energyOf([body], DOWN) / body.mass - 5)) / speed;
      expect(kept).toBeGreaterThan(0.98 * Math.cos(angle));
      expect(kept).toBeLessThan(1.001);
    },
    8,
  ),
);
