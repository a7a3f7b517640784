import { expect, test } from "vitest";
import { Routes } from "../../games/greedy-square/autopilot/routes.ts";
import { LEVELS } from "../../games/greedy-square/rules/levels.ts";
import { Match } from "../../games/greedy-square/rules/match.ts";
import { CATEGORY } from "../../games/greedy-square/rules/stage.ts";

const DIVIDED = "solid 400,300,20,400";
const SHELVED = `${DIVIDED}; glass 600,300,400,20`;
const PEN = "glass 200,300,20,320; glass 400,150,420,20; glass 400,450,420,20";
const LAYOUTS = [
  ["200,300", "enemy 600,300", DIVIDED],
  ["200,300", "enemy 600,150; enemy 600,450", DIVIDED],
  ["200,300", "enemy 600,150; enemy 600,450", SHELVED],
  ["200,300", "enemy 533,150; enemy 666,150; trio 533,450", SHELVED],
  [
    "400,300",
    "enemy 100,150; enemy 100,450; enemy 700,150; enemy 700,450",
    "glass 200,300,20,450; glass 600,300,20,450; glass 100,300,200,20; glass 700,300,200,20",
  ],
  [
    "400,300",
    "enemy 100,150; enemy 700,450; enemy 400,525; trio 100,450; trio 700,150",
    "glass 200,300,20,450; glass 700,300,200,20; glass 400,450,200,50; solid 600,300,20,450; " +
      "mirror 100,300,200,20; mirror 400,150,200,50",
  ],
  ["100,300", "mother 400,300; trio 600,300; enemy 600,60; enemy 600,540", PEN],
  ["100,300", "trio 400,300; slow 600,300; slow 600,60; slow 600,540", PEN],
];
const BORDER = "solid 400,0,820,20; solid 400,600,820,20; solid 0,300,20,620; solid 800,300,20,620";

const matchAt = (number) => new Match({ level: LEVELS[number - 1], mode: "classic", seed: 1 });

test("there are eight levels", () => expect(LEVELS).toHaveLength(8));

test.each(LAYOUTS.map((layout, i) => [i + 1, ...layout]))("level %i is built as laid out", (n, start, foes, walls) => {
  const { world, player, state } = matchAt(n);
  const kindOf = (body) => Object.keys(CATEGORY).find((kind) => CATEGORY[kind] === body.category);
  const built = world.bodies
    .filter((body) => body.type === "static")
    .map((body) => `${kindOf(body)} ${body.x},${body.y},${body.shapes[0].width},${body.shapes[0].height}`);

  expect(`${player.x},${player.y}`).toBe(start);
  expect(state.enemies.map(({ kind, body }) => `${kind} ${body.x},${body.y}`).join("; ")).toBe(foes);
  expect(built.join("; ")).toBe(`${BORDER}; ${walls}`);
  for (const body of [player, ...state.enemies.map((enemy) => enemy.body)]) {
    expect([body.shapes[0].width, body.shapes[0].height, body.vx, body.vy]).toEqual([50, 50, 0, 0]);
  }
});

test("a route goes round a wall, not through it", () => {
  // Level 1: to the wall's end at y 75, across its 70 px, and back down.
  const shortest = 2 * Math.hypot(165, 225) + 70;
  const distance = new Routes(matchAt(1).world).distance({ x: 200, y: 300 }, { x: 600, y: 300 });
  expect(Math.abs(distance / shortest - 1)).toBeLessThan(0.08);
});
