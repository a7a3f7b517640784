import { arrive, flee, seek, separate, steer, wander } from "carom";
import { expect, test } from "vitest";
import {
  between,
  forAll,
  near,
  nearVec,
  points,
  randomFrom,
  speedOf,
  sum,
  times,
  vec,
  velocityOf,
  within,
} from "../support.ts";

const component = between(-10, 10);

test("steer closes half the gap in each half-life", () => {
  const body = { vx: 8, vy: 0 };
  steer(body, vec(0, 4), { halfLife: 0.25 }, 0.5);
  nearVec(velocityOf(body), vec(2, 3), 1e-12);
  steer(body, vec(30, 40), { halfLife: 0, maxSpeed: 5 }, 0.01);
  nearVec(velocityOf(body), vec(3, 4), 1e-12);
});

test("steer gives the same velocity at any frame rate, capped or not", () => {
  forAll(
    {
      vx: component,
      vy: component,
      x: component,
      y: component,
      halfLife: between(0.02, 2),
      maxSpeed: between(0.1, 15),
    },
    ({ vx, vy, x, y, ...options }) => {
      const [once, often] = [
        { vx, vy },
        { vx, vy },
      ];
      steer(once, { x, y }, options, 1);
      for (let i = 0; i < 144; i++) steer(often, { x, y }, options, 1 / 144);
      nearVec(velocityOf(often), velocityOf(once), 1e-9);
      expect(speedOf(once)).toBeLessThan(options.maxSpeed + 1e-12);
    },
    300,
  );
});

test("steer at the cap is the limit of easing and capping in tiny steps", () => {
  const body = { vx: -1, vy: 3 };
  let { vx, vy } = body;
  for (let i = 0; i < 100_000; i++) {
    [vx, vy] = [7 + (vx - 7) * 0.5 ** 2e-5, -7 + (vy + 7) * 0.5 ** 2e-5];
    const scale = Math.min(1, 4 / Math.hypot(vx, vy));
    [vx, vy] = [vx * scale, vy * scale];
  }
  steer(body, vec(7, -7), { halfLife: 0.5, maxSpeed: 4 }, 1);
  nearVec(velocityOf(body), vec(vx, vy), 1e-4);
});

test("steer holds a velocity that is already at the cap", () => {
  forAll(
    { x: component, y: component, maxSpeed: between(0.1, 15) },
    ({ x, y, maxSpeed }) => {
      const desired = seek(vec(0, 0), { x, y }, maxSpeed);
      const body = { vx: desired.x, vy: desired.y };
      steer(body, desired, { maxSpeed }, 1 / 60);
      nearVec(velocityOf(body), desired, 1e-9);
    },
    300,
  );
});

test("seek, flee and arrive point the right way at the right speed", () => {
  const [from, to] = points([1, 1], [4, 5]);
  nearVec(seek(from, to, 10), vec(6, 8), 1e-12);
  nearVec(flee(from, to, 10), vec(-6, -8), 1e-12);
  nearVec(arrive(from, to, { speed: 10, radius: 2 }), vec(6, 8), 1e-12);
  nearVec(arrive(from, to, { speed: 10, radius: 10 }), vec(3, 4), 1e-12);
  expect(seek(from, from, 10)).toEqual(vec(0, 0));
});

test("separate pushes away from near neighbours only, up to its speed", () => {
  const me = vec(0, 0);
  const options = { speed: 8, radius: 4 };
  nearVec(separate(me, [me, ...points([1, 0], [0, -3], [5, 5])], options), vec(-6, 2), 1e-12);
  nearVec(separate(me, points([1, 0], [2, 0], [0.5, 0]), options), vec(-8, 0), 1e-12);
});

test.each([30, 144])("wander strays by its jitter in a second at %i Hz", (rate) => {
  const world = { random: randomFrom(rate) };
  const headings = times(600, () => {
    const body = { vx: 1, vy: 0 };
    for (let i = 0; i < rate; i++) {
      steer(body, wander(body, world, { speed: 3, jitter: 0.5 }, 1 / rate), { halfLife: 0 }, 1 / rate);
    }
    near(speedOf(body), 3, 1e-9);
    return Math.atan2(body.vy, body.vx);
  });
  within(Math.sqrt(sum(headings.map((angle) => angle ** 2)) / 600), 0.5, 0.1);
});

test("wander sets a resting body off", () => {
  nearVec(wander({ vx: 0, vy: 0 }, { random: () => 0.75 }, { speed: 2 }, 0.01), vec(0, 2), 1e-12);
});

test("G1 bad steering input is refused, and changes nothing", () => {
  const body = { vx: 1, vy: 2 };
  expect(() => steer(body, vec(NaN, 0), {}, 0.1)).toThrow(/desired velocity\.x.*NaN/);
  expect(() => steer(body, vec(0, 0), { halflife: 1 }, 0.1)).toThrow(/halflife/);
  expect(() => steer(body, vec(0, 0), {})).toThrow(/dt.*undefined/);
  expect(() => seek(vec(0, 0), vec(1, 1), -1)).toThrow(/speed.*-1/);
  expect(() => arrive(vec(0, 0), vec(1, 1), { speed: 1 })).toThrow(/radius.*undefined/);
  expect(body).toEqual({ vx: 1, vy: 2 });
});
