import { type Layout, rectangle, type Variant } from "../neutral/layout.ts";
import { drum, grid, scaled } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

function layout({ size }: Variant): Layout {
  const boxes = grid(rectangle(0.25, 0.25), scaled(2000, size), 0.4);
  return { gravity: -10, steps: 300, bodies: [drum(10 * Math.sqrt(size)), ...boxes] };
}

export const tumbler = neutralScene(
  {
    name: "tumbler",
    title: "Tumbler",
    description: "2,000 small boxes churn in a turning drum.",
    source: "benchmark/tumbler.ts",
    view: { x: 0, y: 0, width: 32, height: 32 },
  },
  layout,
);
