import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Classic } from "../../games/falling-balls/rules/classic.ts";

const TIMES = [1.949, 4.873, 7.066, 8.711, 9.945, 10.87, 11.564];
const SPEEDS = [389.9, 292.4, 219.3, 164.5, 123.4, 92.5, 69.4];
const PEAKS = [213.8, 120.2, 67.6, 38.0, 21.4, 12.0];

/** Plays 16 s, which is longer than the slowest ball takes, and returns each ball's peak after each impact. */
function play(game, frames) {
  const peaks = game.balls.map(() => []);
  for (let frame = 0; game.world.time < 16; frame++) {
    game.advance(frames[frame % frames.length]);
    game.balls.forEach(({ body, radius, impacts }, i) => {
      // A frame seldom falls on the peak, so add the height that the ball's speed is worth.
      if (impacts.length > 0) peaks[i][impacts.length - 1] = 450 - radius - body.y + body.vy ** 2 / 400;
    });
  }
  return peaks;
}

function expectTable(game, peaks) {
  expect(game.over).toBe(true);
  game.balls.forEach(({ impacts, body, speed, radius }, i) => {
    expect(impacts.map(({ time }) => Number(time.toFixed(3)))).toEqual(TIMES);
    expect(impacts.map((impact) => Number(impact.speed.toFixed(1)))).toEqual(SPEEDS);
    for (const [n, peak] of PEAKS.entries()) expect(Math.abs(peaks[i][n] - peak)).toBeLessThan(0.0501);
    expect((body.x - 60) / speed).toBeCloseTo(6.803, 3);
    expect(body.y).toBeCloseTo(450 - radius, 1);
    expect(Math.hypot(body.vx, body.vy)).toBeLessThan(0.01);
  });
}

describe("the impact table", () => {
  test.each([4, 15, 30, 60, 144, 240])("holds at %i frames a second", (rate) => {
    const game = new Classic(rate);
    expectTable(game, play(game, [1 / rate]));
  });

  test("holds for any seed and uneven frames", () => {
    const frames = fc.array(fc.double({ min: 0.002, max: 0.25, noNaN: true }), { minLength: 2, maxLength: 9 });
    const property = fc.property(fc.nat(), frames, (seed, lengths) => {
      const game = new Classic(seed);
      expectTable(game, play(game, lengths));
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });
});

test("eight balls stand on the plank, and a seed gives their colours and speeds", () => {
  const deal = (seed) => new Classic(seed).balls.map(({ color, speed }) => ({ color, speed }));
  expect(new Classic(1).balls.map(({ radius, body }) => [radius, body.x, body.y])).toEqual([
    ...Array(4).fill([25, 25, 45]),
    ...Array(4).fill([15, 15, 55]),
  ]);
  expect(deal(7)).toEqual(deal(7));
  const many = Array.from({ length: 30 }, (_, seed) => deal(seed)).flat();
  expect(new Set(many.map(({ color }) => color))).toEqual(new Set(["red", "violet", "green"]));
  expect(new Set(many.map(({ speed }) => speed))).toEqual(new Set(Array.from({ length: 20 }, (_, i) => 15 + i)));
});

test("a ball falls from the instant that its centre reaches the plank's end", () => {
  const game = new Classic(3);
  const [{ body, speed }] = game.balls;
  game.advance(35 / speed + 0.5);
  expect(body.x).toBeCloseTo(60 + speed / 2, 9);
  expect(body.y).toBeCloseTo(45 + 25, 9);
});
