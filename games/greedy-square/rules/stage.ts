// The stage and its units: pixels with y down. The rules count in ticks, the engine in seconds.
import { type Body, box, type Vec } from "carom";

export const STAGE = { width: 800, height: 600 } as const;
export const TICK_RATE = 60;
export const TICK = 1 / TICK_RATE;

/** The side of the player and of every enemy. */
export const SQUARE_SIZE = 50;
/** The corners are barely rounded, so that a sliver of overlap glances off a wall's end and does not snag. */
export const SQUARE = box(SQUARE_SIZE, SQUARE_SIZE, { radius: 2 });
/** For asking whether a square fits somewhere: small enough not to find a wall that the square only leans on. */
export const SQUARE_PROBE = box(SQUARE_SIZE - 1, SQUARE_SIZE - 1);

export const CATEGORY = { player: 1, enemy: 2, solid: 4, glass: 8, mirror: 16 } as const;
export const WALLS = CATEGORY.solid | CATEGORY.glass | CATEGORY.mirror;

export const STILL: Vec = { x: 0, y: 0 };

/** Pixels a tick, as the engine's pixels a second. */
export function perTick(pixels: number): number {
  return pixels * TICK_RATE;
}

/** The half-lives, in seconds, with which `steer` goes 10% and 1% of the way each tick: ln 0.5 / ln 0.9 ticks, and so on. */
export const HALF_LIFE = { nimble: 6.578813478960585 * TICK, sluggish: 68.96756393652842 * TICK } as const;

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The rules cap a speed after each tick's change, where `steer`'s own cap would act throughout the tick. */
export function capSpeed(body: Body, maxSpeed: number): void {
  const share = maxSpeed / length(body.vx, body.vy);
  if (share >= 1) return;
  body.vx *= share;
  body.vy *= share;
}

/** The vector of length 1 along (x, y), or zero if there is none. */
export function unit(x: number, y: number): Vec {
  const size = length(x, y);
  return size === 0 ? STILL : { x: x / size, y: y / size };
}
