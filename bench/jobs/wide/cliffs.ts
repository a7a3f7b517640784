// Worlds of the kinds that make an engine's step suddenly slow. Each is a change to the same plain crowd.
import { box, capsule, circle } from "carom";
import { STEP } from "../../../scenes/neutral/layout.ts";
import { type Case, crowd, SPACING, stepWith } from "./crowd.ts";

const unchanged = (): void => {};
const [PEBBLE, NEEDLE] = [circle(0.7), capsule(12, 0.02)];

/** Discs that all but touch, so that they lie in a pile within half a second. */
function pile(restitution: number): Case {
  return stepWith(
    `a pile, at restitution ${restitution}`,
    ({ world }) => {
      for (let i = 0; i < 30; i++) world.step(STEP);
    },
    (count) => crowd(count, () => ({ shape: PEBBLE, restitution }), -10),
  );
}

export const cliffs: Case[] = [
  stepWith("the plain crowd", unchanged),
  stepWith("one huge body among small ones", ({ world, bodies, side }) => {
    const [centre, radius] = [side / 2, side / 4];
    for (const body of bodies) if (Math.hypot(body.x - centre, body.y - centre) < radius + 0.5) body.remove();
    world.add({ shape: circle(radius), x: centre, y: centre, vx: 1, spin: 0.1 });
  }),
  stepWith("long thin shapes, aslant", unchanged, (count) => {
    // Parallel and apart, yet each one's bounds cover dozens of others. They pass through the walls.
    return crowd(count, () => ({ shape: NEEDLE, angle: 0.68, vx: 0.5, vy: 0.4, category: 2, mask: 2 }));
  }),
  stepWith("spread over a million metres", ({ world, bodies }) => {
    for (const body of bodies) [body.x, body.y] = [1e6 * world.random(), 1e6 * world.random()];
  }),
  stepWith("one very fast body in a slow crowd", ({ world, pick }) => {
    const bullet = pick(1);
    // So light that it leaves the crowd slow.
    [bullet.density, bullet.restitution] = [1e-6, 1];
    world.on("beforeStep", () => {
      [bullet.vx, bullet.vy] = [4000, 3000];
    });
  }),
  stepWith(
    "one body that touches all the others",
    ({ world, bodies }) => {
      const length = bodies.length * SPACING;
      world.sleep = false;
      world.add({ type: "static", shape: box(length, 1), x: length / 2, y: -11.5 });
      world.add({ shape: box(length, 1), x: length / 2, y: -10.5 });
    },
    (count) => crowd(count, (i) => ({ shape: PEBBLE, x: (i + 0.5) * SPACING, y: -9.3, vx: 0, vy: 0 }), -10),
  ),
  pile(0),
  pile(0.9),
  stepWith("a thousandfold range of masses", unchanged, (count) =>
    crowd(count, (i) => ({ shape: PEBBLE, density: i % 3 ? 1 : 1000, restitution: 0 }), -10),
  ),
];
