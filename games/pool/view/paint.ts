import type { Vec } from "carom";
import { theme } from "../../shared/index.ts";

export const CHALK = theme.chalk;
export const YELLOW = theme.yellow;

const HUES = ["#f7c41f", "#1c3fd6", "#e8352b", "#8240c4", "#fb831e", "#13a05a", "#94301f", "#15171c"];

/** A stripe has the colour of the solid that is numbered eight lower. */
export const colourOf = (number: number): string => (number === 0 ? CHALK : HUES[(number - 1) % 8]);

export function trace(ctx: CanvasRenderingContext2D, points: readonly Vec[]): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
}

/** Writes upright on the screen, whichever way the table lies, with a dark edge to stand out from the guide. */
export function label(ctx: CanvasRenderingContext2D, text: string, at: Vec, colour: string): void {
  const { x, y } = ctx.getTransform().transformPoint({ x: at.x, y: at.y });
  ctx.save();
  ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, x, y);
  ctx.font = `700 12px ${theme.sans}`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.strokeStyle = `${theme.night}b0`;
  ctx.lineWidth = 3;
  ctx.strokeText(text, 0, 0);
  ctx.fillStyle = colour;
  ctx.fillText(text, 0, 0);
  ctx.restore();
}
