import type { Vec } from "carom";
import type { Camera } from "carom/canvas";
import { theme } from "../../shared/index.ts";
import { type Ball, type Classic, STAGE } from "../rules/classic.ts";
import { drawBall, drawGround, drawRing, drawTrail } from "./paint.ts";

function face({ context }: Camera, color: string, corners: [x: number, y: number][]): void {
  context.fillStyle = color;
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  context.fill();
}

/** Seen from above and to the right. The balls run along the middle of its top. */
function drawPlank(camera: Camera): void {
  const { plankTop, plankEnd } = STAGE;
  const [back, front, thickness, skew] = [plankTop - 9, plankTop + 9, 9, 8];
  const [far, near] = [plankEnd + skew, plankEnd - skew];
  const slab = (color: string, [x0, y0]: number[], [x1, y1]: number[]): void =>
    face(camera, color, [
      [x0, y0],
      [x1, y1],
      [x1, y1 + thickness],
      [x0, y0 + thickness],
    ]);
  slab("#c8921a", [0, front], [near, front]);
  slab("#94690f", [near, front], [far, back]);
  face(camera, theme.yellow, [
    [0, back],
    [far, back],
    [near, front],
    [0, front],
  ]);
}

/** A diamond under each place where the ball has landed. */
function drawLandings(camera: Camera, { impacts }: Ball): void {
  const y = STAGE.ground + 14;
  for (const { x } of impacts)
    face(camera, theme.yellow, [
      [x, y - 3],
      [x + 2, y],
      [x, y + 3],
      [x - 2, y],
    ]);
}

export function drawClassic(camera: Camera, game: Classic, watched: Ball, trail: readonly Vec[]): void {
  camera.begin();
  drawGround(camera, STAGE.width, STAGE.ground);
  drawPlank(camera);
  drawLandings(camera, watched);
  drawTrail(camera, trail, theme.chalk, false);
  for (const ball of [...game.balls.filter((each) => each !== watched), watched]) drawBall(camera, ball.body, ball);
  drawRing(camera, watched.body, watched.radius);
}
