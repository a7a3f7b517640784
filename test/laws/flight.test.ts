import { box, capsule, circle } from "carom";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addFloor,
  anyAngle,
  between,
  DT,
  earth,
  forAll,
  logBetween,
  near,
  RATES,
  run,
  times,
  turned,
  vec,
} from "../support.ts";
import { law } from "./frames.ts";

function expectParabola(frame, body, start, acceleration, t: number) {
  for (const [axis, speed] of [
    ["x", start.vx],
    ["y", start.vy],
  ]) {
    const expected = start[axis] + speed * t + (acceleration[axis] * t * t) / 2;
    near(body[axis], expected, Math.max(1e-9, 1e-13 * (Math.hypot(body.x, body.y) + frame.offset)), axis);
  }
}

for (const [name, rate] of Object.entries(RATES)) {
  law(`A1 free flight follows the parabola at ${name}`, (frame) => {
    const world = frame.earth();
    const start = { x: 1, y: 2, vx: 3, vy: 7 };
    const body = world.add({ shape: circle(0.5), ...start });
    run(world, 2, () => expectParabola(frame, body, start, vec(0, -10), world.real.time), rate);
    near(world.real.time, 2, 1e-12);
  });

  law(`A1 so does flight under a constant force at ${name}`, (frame) => {
    const world = frame.space();
    const start = { x: 1, y: 2, vx: -3, vy: 0 };
    const body = world.add({ shape: box(1, 2), mass: 4, ...start });
    world.on("beforeStep", () => body.applyForce(vec(8, -6)));
    run(world, 2, undefined, rate);
    expectParabola(frame, body, start, vec(2, -1.5), 2);
  });
}

law("A1 any shape flies the parabola, at any speed and spin, under any gravity", (frame) => {
  const shape = fc.constantFrom(circle(0.01), box(3, 0.2), capsule(1, 0.3));
  const rate = fc.constantFrom(...Object.values(RATES));
  forAll(
    { shape, rate, speed: logBetween(0.01, 1000), spin: between(-30, 30), pull: logBetween(0.1, 100), angle: anyAngle },
    ({ shape, rate, speed, spin, pull, angle }) => {
      const gravity = turned(vec(pull, 0), angle);
      const world = frame.space({ gravity });
      const start = { x: -4, y: 9, vx: 0.6 * speed, vy: 0.8 * speed };
      const body = world.add({ shape, spin, ...start });
      run(world, 2, undefined, rate);
      expectParabola(frame, body, start, gravity, 2);
      near(body.spin, spin, 1e-9, "spin");
      near(Math.sin((body.angle - 2 * spin) / 2), 0, 1e-9, "angle");
    },
  );
});

law("A14 a body is neither put to sleep when slow nor capped when fast", (frame) => {
  for (const vx of [0.001, 10_000]) {
    const world = frame.space();
    const body = world.add({ shape: circle(0.5), vx });
    run(world, 60);
    expect(body.real.sleeping).toBe(false);
    near(body.vx, vx, 1e-12 * vx);
    near(body.x, 60 * vx, 1e-6 * Math.max(1, vx));
  }
});

const FRAME_TIMES = [[1 / 30], [DT], [1 / 144], [1 / 240], RATES["uneven steps"]];

function play(world, frameTimes: number[], each?: (elapsed: number) => void) {
  for (let i = 0, elapsed = 0; elapsed < 3; i++) {
    world.advance(frameTimes[i % frameTimes.length]);
    elapsed += frameTimes[i % frameTimes.length];
    each?.(elapsed);
  }
}

test("A15 advance gives the same hash at the same step, at any frame rate", () => {
  const [first, ...others] = FRAME_TIMES.map((frameTimes) => {
    const world = earth();
    addFloor(world);
    times(12, (i) => world.add({ shape: i % 2 ? circle(0.4) : box(1, 0.6), x: 0.1 * i, y: 1 + i, restitution: 0.5 }));
    const hashes = [];
    world.on("beforeStep", () => hashes.push(world.hash()));
    play(world, frameTimes);
    return hashes.slice(0, 179);
  });
  expect(new Set(first).size).toBe(179);
  for (const hashes of others) expect(hashes).toEqual(first);
});

test.each(FRAME_TIMES.map((frameTimes) => [frameTimes]))("A15 poses move evenly, a step behind (%#)", (frameTimes) => {
  const world = earth();
  const { index } = world.add({ shape: box(1, 1), vx: 6, spin: 5, gravityScale: 0 });
  play(world, frameTimes, (elapsed) => {
    const shown = Math.max(0, elapsed - DT);
    near(world.poses()[3 * index], 6 * shown, 1e-6, "x");
    near(Math.sin((world.poses()[3 * index + 2] - 5 * shown) / 2), 0, 1e-4, "angle");
  });
});
