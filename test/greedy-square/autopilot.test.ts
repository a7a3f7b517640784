import { expect, test } from "vitest";
import { foe, LEVELS, wall } from "../../games/greedy-square/rules/levels.ts";
import { Match } from "../../games/greedy-square/rules/match.ts";
import { levelOf, planFor } from "./helpers.ts";

const RUNS = [1, 2].flatMap((seed) => LEVELS.map((_, i) => [i + 1, seed]));

test.each(RUNS)("the autopilot wins level %i in Classic on seed %i, by key presses alone", (number, seed) => {
  const setup = { level: LEVELS[number - 1], mode: "classic", seed };
  const { inputs, path } = planFor(setup);
  expect(inputs.every(({ x, y }) => [-1, 0, 1].includes(x) && [-1, 0, 1].includes(y))).toBe(true);

  // A match that has never been snapshotted or restored, as a person's is.
  const match = new Match(setup);
  for (const input of inputs) match.step(input);
  expect(match.state).toMatchObject({ outcome: "won", lives: 1, enemies: [] });
  expect({ x: match.player.x, y: match.player.y }).toEqual(path.at(-1));
});

test("the autopilot gives up where no win exists", () => {
  const cell = [wall("glass", 70, 40, 10, 80), wall("glass", 40, 70, 80, 10)];
  const level = levelOf({ player: { x: 37, y: 37 }, enemies: [foe("enemy", 200, 40)], walls: cell });
  expect(planFor({ level, mode: "classic", seed: 1 })).toBeNull();
});
