// What Classic and the Lab both draw, and the sound that they both make.
import type { Vec } from "carom";
import type { Camera } from "carom/canvas";
import { circlePath, fillCircle, sound, theme } from "../../shared/index.ts";
import type { Look } from "../rules/balls.ts";

const thud = sound(1.2, 0.02, 190, 0.002, 0.01, 0.11, 0, 1.4, -1.5);
/** An impact at this speed, in px/s, is as loud as any. */
const LOUDEST = 400;

/** `across` is from 0 at the stage's left to 1 at its right. Smaller balls ring higher. */
export function playImpact(speed: number, radius: number, across: number): void {
  const volume = speed / LOUDEST;
  if (volume > 0.03) thud({ volume, pitch: Math.sqrt(25 / radius), pan: 1.2 * (across - 0.5) });
}

/** Lit from the upper left, in flat tones. */
export function drawBall({ context }: Camera, { x, y }: Vec, { radius, color }: Look): void {
  fillCircle(context, { x, y }, radius, theme[color]);
  fillCircle(context, { x, y }, radius, `${theme.night}47`);
  fillCircle(context, { x: x - 0.09 * radius, y: y - 0.11 * radius }, 0.85 * radius, theme[color]);
  fillCircle(context, { x: x - 0.38 * radius, y: y - 0.42 * radius }, 0.15 * radius, `${theme.chalk}cc`);
}

/** Rings the ball that the figures are about. */
export function drawRing({ context, pixel }: Camera, { x, y }: Vec, radius: number): void {
  context.strokeStyle = theme.chalk;
  context.lineWidth = 2 * pixel;
  circlePath(context, { x, y }, radius + 4 * pixel);
  context.stroke();
}

/** A dot at each point, fading toward the first if `fade` is set. */
export function drawTrail({ context, pixel }: Camera, points: readonly Vec[], color: string, fade: boolean): void {
  points.forEach(({ x, y }, i) => {
    context.globalAlpha = fade ? (0.8 * (i + 1)) / points.length : 0.7;
    fillCircle(context, { x, y }, 1.3 * pixel, color);
  });
  context.globalAlpha = 1;
}

/** The ground, and a faint line at each 100 px above it. */
export function drawGround({ context, pixel }: Camera, width: number, ground: number): void {
  context.font = `${11 * pixel}px ${theme.mono}`;
  context.textAlign = "right";
  // The top corner is the frame rate's.
  for (let height = 100; height < ground - 44 * pixel; height += 100) {
    context.fillStyle = theme.line;
    context.fillRect(0, ground - height, width, pixel);
    context.fillStyle = theme.dim;
    context.fillText(`${height} px`, width - 8 * pixel, ground - height - 5 * pixel);
  }
  context.fillStyle = theme.panel;
  context.fillRect(-width, ground, 3 * width, ground);
  context.fillStyle = theme.chalk;
  context.fillRect(-width, ground, 3 * width, 1.5 * pixel);
}
