import type { Layout, PinSpec, Variant } from "../neutral/layout.ts";
import { bin, scaled, seeded } from "../neutral/parts.ts";
import { addRagdoll } from "../neutral/ragdoll.ts";
import { neutralScene } from "../neutral/scene.ts";

function layout({ size, seed }: Variant): Layout {
  const random = seeded(6, seed);
  const columns = scaled(20, size);
  const bodies = bin(0.6 * columns + 0.5, 30);
  const pins: PinSpec[] = [];
  for (let i = 0; i < scaled(200, size); i++) {
    const x = ((i % columns) - (columns - 1) / 2) * 1.2 + (random() - 0.5) * 0.5;
    addRagdoll(bodies, pins, x, 0.5 + Math.floor(i / columns) * 2, { vx: (random() - 0.5) * 2 });
  }
  return { gravity: -10, steps: 300, bodies, pins };
}

export const ragdolls = neutralScene(
  {
    name: "ragdolls",
    title: "200 ragdolls",
    description: "200 figures of eleven parts each drop into a bin, with sleep off.",
    source: "benchmark/ragdolls.ts",
    view: { x: 0, y: 10, width: 30, height: 24 },
  },
  layout,
);
