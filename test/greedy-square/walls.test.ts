import { expect, test } from "vitest";
import { foe, WALL_KINDS, wall } from "../../games/greedy-square/rules/levels.ts";
import { bulletVelocities, matchOf, RIGHT, run, velocityOf } from "./helpers.ts";

const behind = (kind) =>
  matchOf({ player: { x: 200, y: 500 }, enemies: [foe("trio", 600, 500)], walls: [wall(kind, 400, 300, 20, 600)] });

/** A bullet at (6, 1) a tick meets the wall's face at x 390 after 13.75 ticks. */
function shootAt(kind) {
  const match = behind(kind);
  match.bullets.spawn({ x: 300, y: 100, vx: 360, vy: 60 });
  return { match, happenings: run(match, 30) };
}

test("a solid wall destroys a bullet", () => {
  const { match, happenings } = shootAt("solid");
  expect(happenings).toMatchObject([{ type: "spent", tick: 14 }]);
  expect(match.bullets.count).toBe(0);
});

test("glass lets a bullet through", () => {
  const { match, happenings } = shootAt("glass");
  expect(happenings).toEqual([]);
  expect(match.bullets.positions()[0]).toBeCloseTo(480, 2);
  expect(bulletVelocities(match)).toEqual([{ x: 6, y: 1 }]);
});

test("a mirror reflects a bullet at its full speed", () => {
  const { match, happenings } = shootAt("mirror");
  expect(happenings).toMatchObject([{ type: "ricochet", tick: 14 }]);
  expect(happenings[0].normal.x).toBeCloseTo(-1, 6);
  expect(match.bullets.positions()[0]).toBeCloseTo(382.5 - 16.25 * 6, 2);
  expect(bulletVelocities(match)[0].x).toBeCloseTo(-6, 5);
  expect(bulletVelocities(match)[0].y).toBeCloseTo(1, 5);
});

test("the border destroys bullets on all four sides", () => {
  const match = matchOf({ player: { x: 40, y: 40 }, enemies: [foe("trio", 750, 550)] });
  for (const [vx, vy] of [
    [360, 0],
    [-360, 0],
    [0, 360],
    [0, -360],
  ]) {
    match.bullets.spawn({ x: 400, y: 300, vx, vy });
  }
  expect(run(match, 70).map(({ type, tick }) => `${type} ${tick}`)).toEqual([
    "spent 48",
    "spent 48",
    "spent 64",
    "spent 64",
  ]);
});

test.each(WALL_KINDS)("%s stops the player dead", (kind) => {
  const match = behind(kind);
  run(match, 60, RIGHT);
  expect(match.player.x).toBeCloseTo(365, 0);
  expect(Math.abs(velocityOf(match.player).x)).toBeLessThan(0.05);
});

test.each(WALL_KINDS)("an enemy bounces off %s", (kind) => {
  const match = behind(kind);
  const { body } = match.state.enemies[0];
  Object.assign(body, { x: 437, vx: -240 });
  run(match, 1);
  expect(velocityOf(body).x).toBeCloseTo(4, 4);
  expect(body.x).toBeCloseTo(437, 2);
});
