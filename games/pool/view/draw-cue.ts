import type { Vec } from "carom";
import { theme } from "../../shared/index.ts";
import type { Stroke } from "../physics/ball.ts";
import { RADIUS } from "../physics/constants.ts";
import { powerFor } from "./cue.ts";
import { CHALK, trace } from "./paint.ts";

export const CUE_LENGTH = 1.3;
/** Metres that the cue is drawn back at full power. */
export const BACKSWING = 0.25;
/** From the tip: where each part of the cue ends, in metres, and its colour. */
const CUE_PARTS = [
  [0.008, theme.blue],
  [0.03, CHALK],
  [0.74, "#e6c48e"],
  [0.755, CHALK],
  [CUE_LENGTH, "#1b1412"],
] as const;

/** `swung` runs from 0, drawn back, to 1, on the ball. */
export function drawCue(ctx: CanvasRenderingContext2D, ball: Vec, { angle, speed, tip }: Stroke, swung: number): void {
  const halfWidth = (back: number): number => 0.0065 + (0.009 * back) / CUE_LENGTH;
  ctx.save();
  ctx.translate(ball.x, ball.y);
  ctx.rotate(angle + Math.PI);
  ctx.translate(RADIUS + (0.01 + BACKSWING * powerFor(speed)) * (1 - swung), tip.x * RADIUS);
  let start = 0;
  for (const [end, colour] of CUE_PARTS) {
    ctx.fillStyle = colour;
    const side = [start, end].map((x) => ({ x, y: halfWidth(x) }));
    trace(ctx, [...side, ...side.toReversed().map(({ x, y }) => ({ x, y: -y }))]);
    ctx.fill();
    start = end;
  }
  ctx.restore();
}
