import { chain, circle, World } from "carom";
import { run } from "carom/canvas";
import { reducedMotion } from "../../games/shared/media.ts";
import { theme } from "../../games/shared/theme.ts";
import { LETTERS } from "./letters.ts";

const [WIDTH, HEIGHT, GAP] = [30, 10, 0.45];
/** The band under the floor, which home.css paints. */
const RAIL = 1;
const BALLS = [
  { data: theme.yellow, x: 1.2, y: 9, vx: 5.2, restsAt: 2.6 },
  { data: theme.red, x: 28.6, y: 8.5, vx: -3.4, restsAt: 27.2 },
  { data: theme.blue, x: 27.4, y: 5, vx: 2, restsAt: 28.8 },
];

/** Each body's data is its colour. */
const world = new World<string | null>({ gravity: { x: 0, y: -22 } });
const corners = [
  { x: 0, y: 0 },
  { x: WIDTH, y: 0 },
  { x: WIDTH, y: HEIGHT },
  { x: 0, y: HEIGHT },
];
world.add({ shape: chain(corners, { loop: true }), data: null });

let left = (WIDTH - LETTERS.reduce((sum, { width }) => sum + width + GAP, -GAP)) / 2;
for (const { shape, width } of LETTERS) {
  world.add({ shape, x: left, density: 12, data: theme.chalk });
  left += width + GAP;
}

for (const { restsAt, ...ball } of BALLS) {
  const still = reducedMotion.value && { x: restsAt, y: 0.7, vx: 0 };
  world.add({ shape: circle(0.7), restitution: 0.85, angularDamping: 0.6, ...ball, ...still });
}

run(world, document.querySelector("canvas") as HTMLCanvasElement, {
  camera: { x: WIDTH / 2, y: (HEIGHT - RAIL) / 2, width: WIDTH, height: HEIGHT + RAIL },
  draw: { color: (body) => body.data },
});
