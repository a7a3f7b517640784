import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { foe, LEVELS, wall } from "../../games/greedy-square/rules/levels.ts";
import { Sparks } from "../../games/greedy-square/sparks.ts";
import { LEFT, matchOf, RIGHT, run, STILL, ticksOf, velocityOf } from "./helpers.ts";

const ALONE = { enemies: [] };
const fireAtPlayer = (match) =>
  match.bullets.spawn({ x: match.player.x - 35, y: match.player.y, vx: 360 + match.player.vx, vy: match.player.vy });

describe("movement", () => {
  test("each tick goes 10% of the way to 7, and then to 0", () => {
    const match = matchOf(ALONE);
    run(match, 10, RIGHT);
    const speed = 7 * (1 - 0.9 ** 10);
    expect(velocityOf(match.player).x).toBeCloseTo(speed, 9);
    run(match, 10);
    expect(velocityOf(match.player).x).toBeCloseTo(speed * 0.9 ** 10, 9);
  });

  test("the top speed is 7 on a diagonal too", () => {
    const match = matchOf({ ...ALONE, player: { x: 50, y: 50 } });
    run(match, 5, { x: 1, y: 1 });
    expect(velocityOf(match.player).y).toBeCloseTo(7 * (1 - 0.9 ** 5), 9);
    run(match, 40, { x: 1, y: 1 });
    expect(velocityOf(match.player).x).toBeCloseTo(7 / Math.SQRT2, 9);
    expect(velocityOf(match.player).y).toBeCloseTo(7 / Math.SQRT2, 9);
  });

  test("the player slides along a wall at nearly full speed", () => {
    const match = matchOf({ ...ALONE, player: { x: 50, y: 36 } });
    run(match, 60, { x: 1, y: -1 });
    expect(match.player.y).toBeCloseTo(35, 0);
    expect(velocityOf(match.player).x).toBeGreaterThan(6.9);
  });

  // Level 5's upper left door is clear for centres from y 35 to 50.
  const throughDoor = (y) => {
    const match = matchOf({ ...ALONE, player: { x: 300, y }, walls: LEVELS[4].walls });
    run(match, 45, LEFT);
    return match.player;
  };

  test("a corner clipped by up to 16 px is eased round, with no drift after", () => {
    const property = fc.property(fc.integer({ min: 350, max: 660 }), (tenths) => {
      const player = throughDoor(tenths / 10);
      expect(player.x).toBeLessThan(120);
      expect(Math.abs(velocityOf(player).y)).toBeLessThan(0.5);
    });
    fc.assert(property, { seed: 1, numRuns: 40, examples: [[350], [500], [503], [660]] });
  });

  test("a wall met more squarely stops the player", () => {
    const player = throughDoor(70);
    expect(player.x).toBeCloseTo(235, 0);
    expect(player.y).toBeCloseTo(70, 1);
  });

  test("whatever the keys, the player keeps to 7 a tick and out of the walls", () => {
    const axis = fc.constantFrom(-1, 0, 1);
    const property = fc.property(
      fc.array(fc.record({ x: axis, y: axis }), { minLength: 30, maxLength: 30 }),
      (keys) => {
        const { player: start, walls } = LEVELS[5];
        const match = matchOf({ ...ALONE, player: start, walls });
        const depthIn = ({ x, y, shapes: [{ width, height }] }) =>
          Math.min(width / 2 + 25 - Math.abs(match.player.x - x), height / 2 + 25 - Math.abs(match.player.y - y));
        let [longest, deepest] = [0, 0];
        for (const input of keys.flatMap((held) => Array(20).fill(held))) {
          const { x, y } = match.player;
          match.step(input);
          longest = Math.max(longest, Math.hypot(match.player.x - x, match.player.y - y));
          deepest = Math.max(deepest, ...walls.map(depthIn));
        }
        expect(longest).toBeLessThan(7.05);
        expect(deepest).toBeLessThan(1);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

describe("eating", () => {
  test("a touch eats an enemy without slowing the player; the last one wins and clears the bullets", () => {
    const match = matchOf({ enemies: [foe("trio", 300, 300), foe("trio", 450, 300)] });
    match.bullets.spawn({ x: 400, y: 100, vx: 0, vy: 1 });
    const happenings = run(match, 45, RIGHT);
    expect(happenings.map(({ type }) => type)).toEqual(["eat", "eat", "win"]);
    expect(velocityOf(match.player).x).toBeCloseTo(7 * (1 - 0.9 ** 45), 9);
    expect([match.state.outcome, match.state.enemies.length, match.bullets.count]).toEqual(["won", 0, 0]);
  });

  test("nothing is eaten through a wall", () => {
    const match = matchOf({ enemies: [foe("trio", 440, 300)], walls: [wall("glass", 400, 300, 20, 600)] });
    expect(run(match, 100, RIGHT)).toEqual([]);
  });
});

describe("bullets", () => {
  test("pass through enemies", () => {
    const match = matchOf({ enemies: [foe("trio", 600, 100)] });
    match.bullets.spawn({ x: 520, y: 100, vx: 360, vy: 0 });
    expect(run(match, 25)).toEqual([]);
    expect([match.bullets.count, match.state.enemies.length]).toEqual([1, 1]);
  });

  test("one ends Classic, and is spent", () => {
    const match = matchOf();
    fireAtPlayer(match);
    expect(run(match, 1)).toMatchObject([{ type: "death", x: 200, y: 300 }]);
    expect([match.state.outcome, match.player.alive, match.bullets.count]).toEqual(["lost", false, 0]);
    expect(run(match, 200)).toEqual([]);
  });

  test("Relaxed has three lives, and 60 safe ticks after each hit", () => {
    const match = matchOf(ALONE, { mode: "relaxed" });
    const happenings = run(match, 123, STILL, () => fireAtPlayer(match));
    expect(ticksOf(happenings, "hurt")).toEqual([1, 62]);
    expect(ticksOf(happenings, "death")).toEqual([123]);
    expect(match.bullets.count).toBe(0);
  });
});

test("on death the player bursts into 25 squares of 5 px, at ±2 plus the heading, which then go", () => {
  const match = matchOf(ALONE);
  run(match, 10, RIGHT);
  fireAtPlayer(match);
  const sparks = new Sparks();
  sparks.step(match.step(RIGHT));

  expect(sparks.showers.filter(({ swarm }) => swarm.count > 0)).toMatchObject([{ tint: "player", size: 5 }]);
  expect(sparks.shards.count).toBe(25);
  const jitters = [...sparks.shards.velocities().slice(0, 50)].map((speed, i) => speed / 60 - (i % 2 === 0 ? 1 : 0));
  expect(Math.max(...jitters.map(Math.abs))).toBeLessThanOrEqual(2);
  expect(Math.max(...jitters) - Math.min(...jitters)).toBeGreaterThan(3.4);
  for (let tick = 0; tick < 120; tick++) sparks.step([]);
  expect(sparks.shards.count).toBe(0);
});
