import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { warning } from "../../games/greedy-square/rules/enemies.ts";
import { foe, wall } from "../../games/greedy-square/rules/levels.ts";
import { bulletVelocities, matchOf, run, STILL, ticksOf, velocityOf } from "./helpers.ts";

/** Stops bullets and enemies, so that the player lives on; sight passes through it. */
const SHIELD = [wall("solid", 400, 300, 20, 600)];
const shielded = (kind) => matchOf({ player: { x: 300, y: 300 }, enemies: [foe(kind, 600, 300)], walls: SHIELD });
const pin = (body, x, y) => () => Object.assign(body, { x, y, vx: 0, vy: 0 });

describe.each([
  { kind: "enemy", shots: [91, 152, 213], angles: [0], speed: 6, warned: 30 },
  { kind: "trio", shots: [136, 227, 318], angles: [-0.5, 0, 0.5], speed: 6, warned: 45 },
  { kind: "slow", shots: [61, 102, 143], angles: [-0.5, 0.5], speed: 1, warned: 20 },
])("$kind", ({ kind, shots, angles, speed, warned }) => {
  test("fires on time", () => {
    expect(ticksOf(run(shielded(kind), shots[2]), "shot")).toEqual(shots);
  });

  test("aims at where the player is, from anywhere in sight", () => {
    const place = fc.record({ x: fc.integer({ min: 50, max: 350 }), y: fc.integer({ min: 50, max: 550 }) });
    const property = fc.property(place, (player) => {
      const match = matchOf({ player, enemies: [foe(kind, 500, 300)] });
      run(match, shots[0], STILL, pin(match.state.enemies[0].body, 500, 300));
      const aim = Math.atan2(player.y - 300, player.x - 500);
      const velocities = bulletVelocities(match);
      expect(velocities).toHaveLength(angles.length);
      angles.forEach((angle, i) => {
        expect(velocities[i].x).toBeCloseTo(speed * Math.cos(aim + angle), 4);
        expect(velocities[i].y).toBeCloseTo(speed * Math.sin(aim + angle), 4);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test("warns for a third of its first wait before every shot", () => {
    const match = shielded(kind);
    const sizes = [];
    run(match, shots[1], STILL, () => sizes.push(warning(match.state.enemies[0], match.state.enemies)));
    const growing = Array.from({ length: warned }, (_, i) => (i + 1) / warned);
    const quiet = (ticks) => Array(ticks - warned).fill(0);
    expect(sizes).toEqual([...quiet(shots[0]), ...growing, ...quiet(shots[1] - shots[0]), ...growing]);
  });
});

describe("sight", () => {
  const apart = (distance) => {
    const match = matchOf({ player: { x: 50, y: 300 }, enemies: [foe("enemy", 50 + distance, 300)] });
    return { match, hold: pin(match.state.enemies[0].body, 50 + distance, 300) };
  };

  test("reaches 625 px and no further", () => {
    const [near, far] = [apart(625), apart(626)];
    expect(ticksOf(run(near.match, 100, STILL, near.hold), "shot")).toEqual([91]);
    expect(ticksOf(run(far.match, 300, STILL, far.hold), "shot")).toEqual([]);
  });

  test("once lost, the timer starts over", () => {
    const { match, hold } = apart(600);
    run(match, 80, STILL, hold);
    run(match, 1, STILL, pin(match.state.enemies[0].body, 700, 300));
    expect(ticksOf(run(match, 91, STILL, hold), "shot")).toEqual([81 + 91]);
  });

  test("without it, each axis gains at most 0.1 a tick, either way", () => {
    const { match, hold } = apart(690);
    const gains = Array.from({ length: 100 }, () => {
      run(match, 1, STILL, hold);
      return Object.values(velocityOf(match.state.enemies[0].body));
    }).flat();
    expect(Math.max(...gains)).toBeCloseTo(0.095, 2);
    expect(Math.min(...gains)).toBeCloseTo(-0.095, 2);
  });
});

describe("movement", () => {
  test.each([
    ["enemy", "chases", 4 * (1 - 0.99 ** 5)],
    ["mother", "flees", -3 * (1 - 0.9 ** 5)],
  ])("%s %s on each axis", (kind, _, toward) => {
    const match = matchOf({ player: { x: 100, y: 500 }, enemies: [foe(kind, 400, 300)] });
    run(match, 5);
    expect(velocityOf(match.state.enemies[0].body).x).toBeCloseTo(-toward, 6);
    expect(velocityOf(match.state.enemies[0].body).y).toBeCloseTo(toward, 6);
  });

  test.each([
    ["trio", 4],
    ["mother", 3],
  ])("%s is capped at %i, seeing or not", (kind, cap) => {
    for (const x of [400, 740]) {
      const match = matchOf({ player: { x: 50, y: 300 }, enemies: [foe(kind, x, 300)] });
      const { body } = match.state.enemies[0];
      Object.assign(body, { vx: -600, vy: 600 });
      run(match, 1);
      expect(Math.hypot(body.vx, body.vy) / 60).toBeCloseTo(cap, 6);
    }
  });

  test("enemies bounce off each other", () => {
    const match = matchOf({ player: { x: 50, y: 300 }, enemies: [foe("trio", 400, 274), foe("trio", 400, 326)] });
    const [upper, lower] = match.state.enemies.map(({ body }) => body);
    upper.vy = 180;
    lower.vy = -180;
    run(match, 1);
    expect(velocityOf(upper).y).toBeCloseTo(-3.01, 2);
    expect(velocityOf(lower).y).toBeCloseTo(3.01, 2);
  });
});

describe("mother", () => {
  test("bears an Enemy at her centre every 91 ticks, at any range, and never shoots", () => {
    const match = matchOf({ player: { x: 40, y: 40 }, enemies: [foe("mother", 700, 500)], walls: SHIELD });
    const hold = pin(match.state.enemies[0].body, 700, 500);
    const happenings = run(match, 91, STILL, hold);
    expect(happenings).toEqual([{ type: "birth", kind: "mother", x: 700, y: 500, tick: 91 }]);
    const child = match.state.enemies[1];
    expect(child.kind).toBe("enemy");
    expect(Math.hypot(child.body.x - 700, child.body.y - 500)).toBeLessThan(20);

    const later = run(match, 182);
    expect(ticksOf(later, "birth")).toEqual([182, 273]);
    expect(later.filter(({ type, kind }) => type === "shot" && kind === "mother")).toEqual([]);
  });

  test("a child first fires after 31 ticks, and outlives her", () => {
    const match = shielded("mother");
    expect(ticksOf(run(match, 122), "shot")).toEqual([122]);
    Object.assign(match.state.enemies[0].body, { x: 300, y: 340 });
    const happenings = run(match, 61);
    expect(match.state.enemies.map(({ kind }) => kind)).toEqual(["enemy"]);
    expect(ticksOf(happenings, "shot")).toEqual([183]);
  });

  test("children born in a corner part from her without being squeezed into the walls", () => {
    const match = matchOf({ player: { x: 360, y: 200 }, enemies: [foe("mother", 700, 500)], walls: SHIELD });
    let furthest = 0;
    run(match, 91 * 8, STILL, () => {
      for (const { body } of match.state.enemies) furthest = Math.max(furthest, body.x - 765, body.y - 565);
    });
    expect(match.state.enemies).toHaveLength(8);
    expect(furthest).toBeLessThan(5);
  });

  test("she stops at seven alive, and goes on when one is eaten", () => {
    const match = shielded("mother");
    expect(ticksOf(run(match, 91 * 9), "birth")).toHaveLength(7);
    Object.assign(match.state.enemies[3].body, { x: 300, y: 340 });
    match.bullets.clear();
    expect(ticksOf(run(match, 91), "birth")).toEqual([910]);
    expect(match.state.enemies).toHaveLength(8);
  });
});
