import { bound, finite, nonNegative, options, vector } from "../check.ts";
import { exp } from "../maths.ts";
import type { Vec } from "../vec.ts";

/** A body, or anything else with a velocity. */
export interface Moving {
  vx: number;
  vy: number;
}

export interface SteerOptions {
  /** The seconds in which half of the gap to the desired velocity closes; 0 closes it at once. Default 0.1. */
  halfLife?: number;
  /** A cap on the speed. Default none. */
  maxSpeed?: number;
}

const NAMES = new Set(["halfLife", "maxSpeed"]);

/** The natural logarithm on (0, 1], from square roots and a series, since Math.log differs between engines. */
function log(value: number): number {
  let scale = 2;
  for (; value < 0.99; scale *= 2) value = Math.sqrt(value);
  const z = (value - 1) / (value + 1);
  return scale * z * (1 + z * z * (1 / 3 + (z * z) / 5));
}

function capped(x: number, y: number, maxSpeed: number): Vec {
  const speed = Math.sqrt(x * x + y * y);
  return speed > maxSpeed ? { x: (x / speed) * maxSpeed, y: (y / speed) * maxSpeed } : { x, y };
}

/** The velocity when the gap to `to` has shrunk to the share `left`. */
function eased(from: Vec, to: Vec, left: number): Vec {
  return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
}

/**
 * Easing by the factor e^-decay toward a velocity beyond the cap, in closed form. The velocity runs straight to the
 * cap and then swings round it, with the tangent of half the angle to `to` falling exponentially.
 */
function easedAlongCap(from: Vec, to: Vec, decay: number, maxSpeed: number): Vec {
  const wanted = Math.sqrt(to.x * to.x + to.y * to.y);
  const [dx, dy] = [from.x - to.x, from.y - to.y];
  const toward = -(dx * to.x + dy * to.y);
  const beyond = wanted * wanted - maxSpeed * maxSpeed;
  const leftAtCap = beyond / (toward + Math.sqrt(Math.max(0, toward * toward - (dx * dx + dy * dy) * beyond)));
  if (!(leftAtCap > 0 && leftAtCap < 2)) return capped(to.x, to.y, maxSpeed);
  const atCap = eased(from, to, leftAtCap);
  const [ux, uy] = [to.x / wanted, to.y / wanted];
  const swing = exp((-(decay + log(leftAtCap)) * wanted) / maxSpeed);
  const tangent = (swing * (ux * atCap.y - uy * atCap.x)) / (maxSpeed + ux * atCap.x + uy * atCap.y);
  const along = (maxSpeed * (1 - tangent * tangent)) / (1 + tangent * tangent);
  const across = (maxSpeed * 2 * tangent) / (1 + tangent * tangent);
  return { x: ux * along - uy * across, y: uy * along + ux * across };
}

/** Eases a body's velocity toward `desired` over `dt` seconds. The result is the same however the time is cut up. */
export function steer(body: Moving, desired: Vec, given: SteerOptions, dt: number): void {
  const { halfLife = 0.1, maxSpeed = Infinity } = options("steer", given, NAMES);
  vector("steer's desired velocity", desired);
  nonNegative("steer's halfLife", halfLife);
  bound("steer's maxSpeed", maxSpeed);
  const from = capped(finite("steer's body.vx", body?.vx), finite("steer's body.vy", body.vy), maxSpeed);
  if (nonNegative("steer's dt", dt) === 0) return;
  const decay = (Math.LN2 * dt) / halfLife;
  let next =
    halfLife === 0 || maxSpeed === 0 ? capped(desired.x, desired.y, maxSpeed) : eased(from, desired, exp(-decay));
  if (halfLife > 0 && next.x * next.x + next.y * next.y > maxSpeed * maxSpeed) {
    next = easedAlongCap(from, desired, decay, maxSpeed);
  }
  // A write would wake a sleeping body.
  if (next.x !== body.vx) body.vx = next.x;
  if (next.y !== body.vy) body.vy = next.y;
}
