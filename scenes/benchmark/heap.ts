import { exp } from "carom";
import { disc, type Layout, pill, place, rectangle, type ShapeSpec, type Variant } from "../neutral/layout.ts";
import { bin, type Random, regularPolygon, scaled, seeded } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

const SMALLEST = 0.2;
const LOG_OF_20 = Math.LN10 + Math.LN2;
const GAP = 0.05;

/** A shape that fits in a circle `width` across. */
function randomShape(random: Random, width: number): ShapeSpec[] {
  const pick = random();
  if (pick < 0.25) return disc(width / 2);
  if (pick < 0.5) return pill(0.6 * width, 0.2 * width);
  if (pick < 0.75) return rectangle(0.8 * width, 0.6 * width);
  return regularPolygon(3 + Math.floor(random() * 6), width / 2);
}

function layout({ size, seed }: Variant): Layout {
  const random = seeded(5, seed);
  const half = Math.max(40 * size, 3);
  const bodies = bin(half, 100);
  let [left, floor, ceiling] = [-half, 0, 0];
  for (let i = 0; i < scaled(2000, size); i++) {
    // Cubed, so that most are small, as in rubble.
    const rank = random();
    const width = SMALLEST * exp(LOG_OF_20 * rank * rank * rank);
    const room = width + GAP;
    if (left + room > half) [left, floor] = [-half, ceiling];
    const shapes = randomShape(random, width);
    bodies.push(place(shapes, left + room / 2, floor + room / 2, { angle: (2 * random() - 1) * Math.PI }));
    left += room;
    ceiling = Math.max(ceiling, floor + room);
  }
  return { gravity: -10, steps: 400, bodies };
}

export const heap = neutralScene(
  {
    name: "heap",
    title: "Mixed heap",
    description: "2,000 polygons, capsules and discs, the largest twenty times the smallest, fall into a heap.",
    source: "benchmark/heap.ts",
    view: { x: 0, y: 28, width: 86, height: 62 },
  },
  layout,
);
