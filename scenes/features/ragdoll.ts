import { type Layout, type PinSpec, wall } from "../neutral/layout.ts";
import { bin } from "../neutral/parts.ts";
import { addRagdoll } from "../neutral/ragdoll.ts";
import { neutralScene } from "../neutral/scene.ts";

const STAIRS = 11;

function layout(): Layout {
  const bodies = bin(6, 8);
  for (let stair = 0; stair < STAIRS; stair++) {
    const length = 2.5 + 0.5 * (STAIRS - 1 - stair);
    bodies.push(wall(length / 2 - 6, 0.45 * stair + 0.225, length, 0.45));
  }
  const pins: PinSpec[] = [];
  for (let i = 0; i < 3; i++) addRagdoll(bodies, pins, 0.8 * i - 5.3, 5.4, { vx: 4.5 - 0.5 * i, friction: 0.2 });
  return { gravity: -10, steps: 600, sleep: true, bodies, pins };
}

export const ragdoll = neutralScene(
  {
    name: "ragdoll",
    title: "Ragdolls on the stairs",
    description: "Three figures with limited hinges take the stairs. Drag them back up.",
    source: "features/ragdoll.ts",
    view: { x: 0, y: 3.6, width: 14, height: 9 },
  },
  layout,
);
