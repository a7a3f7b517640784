import { disc, type Layout, place, type Variant } from "../neutral/layout.ts";
import { bin, scaled, seeded } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

const SPACING = 0.6;

/** Other sizes are wider or narrower, and as deep. */
function layout({ size, seed }: Variant): Layout {
  const random = seeded(2, seed);
  const columns = scaled(64, size);
  const rubber = { restitution: 0.3 };
  const ball = disc(0.25);
  const bodies = bin((20 * columns) / 64, 60, rubber);
  for (let i = 0; i < scaled(4000, size); i++) {
    const x = ((i % columns) - (columns - 1) / 2) * SPACING + (random() - 0.5) * 0.09;
    bodies.push(place(ball, x, 1 + Math.floor(i / columns) * SPACING, rubber));
  }
  return { gravity: -10, steps: 400, bodies };
}

export const ballpit = neutralScene(
  {
    name: "ballpit",
    title: "Ball pit",
    description: "4,000 slightly bouncy discs pour into a bin.",
    source: "benchmark/ballpit.ts",
    view: { x: 0, y: 19, width: 46, height: 42 },
  },
  layout,
);
