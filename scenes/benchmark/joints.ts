import { type BodySpec, disc, type Layout, type PinSpec, place, type Variant } from "../neutral/layout.ts";
import { scaled } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

function layout({ size }: Variant): Layout {
  const side = scaled(40, Math.sqrt(size));
  const knot = disc(0.4);
  const bodies: BodySpec[] = [];
  const pins: PinSpec[] = [];
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const id = bodies.length;
      bodies.push(place(knot, column, -row, { type: row === 0 ? "static" : "dynamic" }));
      if (row > 0) pins.push({ a: id - side, b: id, x: column, y: 0.5 - row });
      if (row > 0 && column > 0) pins.push({ a: id - 1, b: id, x: column - 0.5, y: -row });
    }
  }
  return { gravity: -10, steps: 300, bodies, pins };
}

export const joints = neutralScene(
  {
    name: "joints",
    title: "Joint net",
    description: "A net of 40 by 40 discs hangs from its top row on 3,081 hinges.",
    source: "benchmark/joints.ts",
    view: { x: 19.5, y: -20, width: 48, height: 46 },
  },
  layout,
);
