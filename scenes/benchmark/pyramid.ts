import { type Layout, place, rectangle, type Variant, wall } from "../neutral/layout.ts";
import { scaled } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

function layout({ size }: Variant): Layout {
  const rows = scaled(60, Math.sqrt(size));
  const crate = rectangle(1, 1);
  const bodies = [wall(0, -1, Math.max(200, 2 * rows), 2)];
  for (let row = 0; row < rows; row++) {
    const length = rows - row;
    for (let i = 0; i < length; i++) bodies.push(place(crate, i - (length - 1) / 2, row + 0.5));
  }
  return { gravity: -10, steps: 300, bodies };
}

export const pyramid = neutralScene(
  {
    name: "pyramid",
    title: "Pyramid",
    description: "1,830 boxes stand sixty rows high, with sleep off.",
    source: "benchmark/pyramid.ts",
    view: { x: 0, y: 30, width: 72, height: 66 },
  },
  layout,
);
