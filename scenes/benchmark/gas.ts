import { disc, type Layout, place, type Variant } from "../neutral/layout.ts";
import { randomVelocity, room, scaled, seeded } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

const SPACING = 1.38;

function layout({ size, seed }: Variant): Layout {
  const random = seeded(3, seed);
  const count = scaled(5000, size);
  const columns = Math.ceil(Math.sqrt(count));
  const jittered = (cell: number): number => (cell - (columns - 1) / 2) * SPACING + (random() - 0.5) * 0.8;
  const elastic = { restitution: 1, friction: 0 };
  const molecule = disc(0.2);
  const bodies = room((50 * columns) / 71, 1, elastic);
  for (let i = 0; i < count; i++) {
    const x = jittered(i % columns);
    const y = jittered(Math.floor(i / columns));
    bodies.push(place(molecule, x, y, { ...elastic, ...randomVelocity(random, 10) }));
  }
  return { gravity: 0, steps: 300, bodies };
}

export const gas = neutralScene(
  {
    name: "gas",
    title: "Gas",
    description: "5,000 perfectly elastic discs fly about a room, and keep their energy.",
    source: "benchmark/gas.ts",
    view: { x: 0, y: 0, width: 104, height: 104 },
  },
  layout,
);
