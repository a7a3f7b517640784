import { type BodySpec, disc, type Layout, place, rectangle } from "../neutral/layout.ts";
import { room } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

const LANES = 10;

function layout(): Layout {
  const elastic = { restitution: 1, friction: 0 };
  const bodies: BodySpec[] = room(15, 1, elastic);
  for (let lane = 0; lane < LANES; lane++) {
    const y = 3 * lane - 13.5;
    // Each lane starts a tenth of a step's travel further back.
    bodies.push(place(disc(0.15), -10 - 0.2 * lane, y, { ...elastic, vx: 120 }));
    bodies.push(place(rectangle(0.1, 2.8), 0, y, { ...elastic, density: 2000, fixedRotation: true }));
  }
  return { gravity: 0, steps: 600, bodies };
}

export const tunnelling = neutralScene(
  {
    name: "tunnelling",
    title: "Tunnelling",
    description: "Small discs fly at 120 m/s between the wall and thin, loose planks. None should get past its plank.",
    source: "features/tunnelling.ts",
    view: { x: 0, y: 0, width: 34, height: 34 },
  },
  layout,
);
