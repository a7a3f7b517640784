// Breakout, drawn by carom/canvas. However fast the ball gets, it never passes through a brick or the paddle.
import { box, capsule, chain, circle, World } from "carom";
import { run } from "carom/canvas";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const status = document.querySelector("output") as HTMLOutputElement;
const COLORS = ["#5cb4ff", "#4fd994", "#ffc93c", "#ff9a3c", "#ff6250"];

// Each body's data is its colour.
const world = new World<string>();
const corners = [
  { x: -8, y: -8 },
  { x: -8, y: 6 },
  { x: 8, y: 6 },
  { x: 8, y: -8 },
];
world.add({ shape: chain(corners) });
const gutter = world.add({ type: "static", shape: box(20, 1), y: -7.5, sensor: true });
const paddle = world.add({ type: "kinematic", shape: capsule(2.4, 0.2), y: -5.2, data: "#f6f1e4" });
const ball = world.add({ shape: circle(0.18), restitution: 1, friction: 0, data: "#f6f1e4" });

let bricks = 0;
let lives = 3;
let isServed = false;
let pointerX = 0;

function report(): void {
  if (bricks === 0) status.value = "You won. Press to play again.";
  else status.value = lives === 0 ? "Game over. Press to play again." : `Bricks: ${bricks}. Lives: ${lives}.`;
}

COLORS.forEach((data, row) => {
  for (let x = -6.75; x < 7; x += 1.5, bricks++) {
    const brick = world.add({ type: "static", shape: box(1.4, 0.5), x, y: 2 + 0.6 * row, data });
    brick.on("hit", () => {
      brick.remove();
      bricks--;
      if (bricks === 0) isServed = false;
      report();
    });
  }
});

// The further from the paddle's middle, the flatter the return; and the fewer bricks, the faster.
function launch(slant: number): void {
  const speed = (16 - bricks / 7) / Math.sqrt(1 + slant * slant);
  ball.vx = speed * slant;
  ball.vy = speed;
}

paddle.on("hit", ({ point }) => launch(point.x - paddle.x));

gutter.on("begin", () => {
  lives--;
  isServed = false;
  report();
});

world.on("beforeStep", () => {
  paddle.moveTo({ x: pointerX, y: paddle.y, angle: 0 });
  if (!isServed) Object.assign(ball, { x: pointerX, y: paddle.y + 0.5, vx: 0, vy: 0 });
});

const { camera } = run(world, canvas, {
  camera: { x: 0, y: 0, width: 16, height: 12 },
  draw: { color: (body) => body.data ?? null },
  drag: false,
});

canvas.style.touchAction = "none";
canvas.addEventListener("pointermove", (event) => {
  // Short of the walls by more than the ball's width, so that the paddle cannot crush it.
  pointerX = Math.max(-6.2, Math.min(6.2, camera.pointAt(event).x));
});
canvas.addEventListener("pointerdown", () => {
  if (lives === 0 || bricks === 0) location.reload();
  else if (!isServed) launch(0.3);
  isServed = true;
});
report();
