import { sin } from "carom";
import { type BodySpec, disc, type Layout, pill, place, rectangle, type Variant } from "../neutral/layout.ts";
import { type Random, scaled, seeded } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

const ROWS = 40;
/** In steps. */
const LIFETIME = 240;
const STEPS = 600;
const SHAPES = [disc(0.3), rectangle(0.6, 0.6), pill(0.4, 0.2)];

/** Hills under floating ledges, between two walls. The top twelve rows are clear for spawning. */
function terrain(random: Random, columns: number): boolean[][] {
  const phase = 2 * Math.PI * random();
  const ground = Array.from({ length: columns }, (_, i) => 9 + 4 * sin(0.07 * i + phase) + 2 * sin(0.31 * i));
  const rows = Array.from({ length: ROWS }, (_, j) => ground.map((top, i) => j < top || i === 0 || i === columns - 1));
  for (let ledge = 0; ledge < columns / 8; ledge++) {
    const [row, start] = [18 + Math.floor(10 * random()), Math.floor(columns * random())];
    rows[row].fill(true, start, start + 3 + Math.floor(4 * random()));
  }
  return rows;
}

function layout({ size, seed }: Variant): Layout {
  const random = seeded(8, seed);
  const rate = scaled(10, size);
  const columns = 40 * rate;
  const tiles = { rows: terrain(random, columns), size: 1 };
  // The golden ratio spreads successive drops apart, so that none is born inside another.
  const drops: BodySpec[] = Array.from({ length: STEPS * rate }, (_, i) => {
    const x = 3 + ((i * 0.6180339887498949) % 1) * (columns - 6);
    const motion = { vx: 4 * random() - 2, vy: -8, spin: 4 * random() - 2, restitution: 0.2 };
    return place(SHAPES[i % SHAPES.length], x, 30, motion);
  });
  return {
    gravity: -10,
    steps: STEPS,
    sleep: true,
    bodies: [],
    tiles,
    script(simulation, step) {
      for (let id = step * rate; id < (step + 1) * rate; id++) {
        if (step >= LIFETIME) simulation.remove(id - LIFETIME * rate);
        simulation.add(id, drops[id % drops.length]);
      }
    },
  };
}

export const tileWorld = neutralScene(
  {
    name: "tile-world",
    title: "Tile world",
    description: "Ten bodies a step rain on a world of 400 by 40 tiles, and each is removed after four seconds.",
    source: "benchmark/tile-world.ts",
    view: { x: 200, y: 20, width: 80, height: 44 },
  },
  layout,
);
