import { type Layout, place, rectangle, type Variant, wall } from "../neutral/layout.ts";
import { drum, grid, scaled } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

const STACKS_A_SHELF = 100;
const STACK_HEIGHT = 2;
const SPACING = 1.5;

/** Other sizes change the number of sleepers alone. */
function layout({ size }: Variant): Layout {
  const bodies = [drum(3), ...grid(rectangle(0.4, 0.4), 100, 0.55)];
  const crate = rectangle(1, 1);
  const length = STACKS_A_SHELF * SPACING;
  for (let stack = 0; stack < scaled(10_000, size); stack++) {
    const slot = stack % STACKS_A_SHELF;
    const floor = 4 * Math.floor(stack / STACKS_A_SHELF) - 4;
    if (slot === 0) bodies.push(wall(8 + length / 2, floor - 0.25, length, 0.5));
    for (let i = 0; i < STACK_HEIGHT; i++) bodies.push(place(crate, 8 + (slot + 0.5) * SPACING, floor + i + 0.5));
  }
  // Some engines wait two seconds before they let a body sleep.
  return { gravity: -10, settleSteps: 150, steps: 1000, sleep: true, bodies };
}

export const sleepers = neutralScene(
  {
    name: "sleepers",
    title: "Sleepers",
    description: "20,000 crates sleep on shelves while 100 boxes churn in a drum.",
    source: "benchmark/sleepers.ts",
    view: { x: 14, y: 6, width: 44, height: 28 },
  },
  layout,
);
