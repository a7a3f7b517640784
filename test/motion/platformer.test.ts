import { expect, test } from "vitest";
import { platformer } from "../../scenes/features/platformer.ts";
import { DT, near, run } from "../support.ts";

test("the platformer's hero crosses the hill, climbs the ledges and drops back", () => {
  const { world, controls } = platformer.create();
  const hero = world.bodies.at(-1);
  const hold = (held: string[], seconds: number) => {
    for (const control of controls) control.hold(held.includes(control.label));
    run(world, seconds);
  };
  hold(["Right"], 2.3);
  expect(hero.x).toBeGreaterThan(15);
  while (hero.x < 27 && world.time < 20) hold(["Right", "Jump"], DT);
  hold([], 1.5);
  hold(["Jump"], 3);
  hold([], 1.5);
  near(hero.y, 6.7, 0.02, "y on the top ledge");
  hold(["Drop"], 3);
  expect(hero.y).toBeLessThan(1.75);
});
