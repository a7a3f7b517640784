// Desired velocities for `steer`, after Craig Reynolds's steering behaviours. A body can stand for its position.
import { finite, nonNegative, options, positive, refuse, vector } from "../check.ts";
import { cos, sin } from "../maths.ts";
import type { Vec } from "../vec.ts";
import type { Moving } from "./steer.ts";

/** `speed`, fading in a straight line to nothing over the distance `radius`. */
export interface FalloffOptions {
  speed: number;
  radius: number;
}

export interface WanderOptions {
  speed: number;
  /** How far the heading strays in one second, in radians, as a standard deviation. Default 1. */
  jitter?: number;
}

const FALLOFF = new Set(["speed", "radius"]);
const WANDER = new Set(["speed", "jitter"]);

function checkFalloff(name: string, given: FalloffOptions): FalloffOptions {
  nonNegative(`${name}'s speed`, options(name, given, FALLOFF).speed);
  positive(`${name}'s radius`, given.radius);
  return given;
}

/** `speed` from one point toward another, less within `radius`, and nothing when they are the same point. */
function heading(from: Vec, to: Vec, speed: number, radius = 0): Vec {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const span = Math.max(radius, Math.sqrt(dx * dx + dy * dy));
  return span === 0 ? { x: 0, y: 0 } : { x: (dx / span) * speed, y: (dy / span) * speed };
}

/** Straight toward `target`. */
export function seek(from: Vec, target: Vec, speed: number): Vec {
  return heading(vector("seek's from", from), vector("seek's target", target), nonNegative("seek's speed", speed));
}

/** Straight away from `threat`. */
export function flee(from: Vec, threat: Vec, speed: number): Vec {
  return heading(vector("flee's threat", threat), vector("flee's from", from), nonNegative("flee's speed", speed));
}

/** Toward `target`, slowing within `radius` to stop on it. */
export function arrive(from: Vec, target: Vec, given: FalloffOptions): Vec {
  const { speed, radius } = checkFalloff("arrive", given);
  return heading(vector("arrive's from", from), vector("arrive's target", target), speed, radius);
}

/** Away from those of `others` within `radius`, the nearest counting most, and no faster than `speed`. */
export function separate(from: Vec, others: Iterable<Vec>, given: FalloffOptions): Vec {
  const { speed, radius } = checkFalloff("separate", given);
  const { x, y } = vector("separate's from", from);
  if (typeof others?.[Symbol.iterator] !== "function") refuse("separate's others", "a list of points", others);
  const push = { x: 0, y: 0 };
  for (const other of others) {
    vector("separate's others[]", other);
    const [dx, dy] = [x - other.x, y - other.y];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance === 0 || distance >= radius) continue;
    push.x += dx / distance - dx / radius;
    push.y += dy / distance - dy / radius;
  }
  return heading({ x: 0, y: 0 }, push, speed, 1);
}

/**
 * The body's present heading, turned a little at random; any heading if it is at rest. It keeps no state, and draws
 * one number from `world.random()`, so it rolls back with the world.
 */
export function wander(body: Readonly<Moving>, world: { random(): number }, given: WanderOptions, dt: number): Vec {
  const { speed, jitter = 1 } = options("wander", given, WANDER);
  const velocity = { x: finite("wander's body.vx", body?.vx), y: finite("wander's body.vy", body.vy) };
  const ahead = heading({ x: 0, y: 0 }, velocity, nonNegative("wander's speed", speed));
  // A uniform draw from ±√3 has a variance of 1, and a random walk spreads with the root of time.
  const reach = nonNegative("wander's jitter", jitter) * Math.sqrt(3 * nonNegative("wander's dt", dt));
  if (typeof world?.random !== "function") refuse("wander's world", "a World", world);
  const atRest = ahead.x === 0 && ahead.y === 0;
  const angle = (2 * world.random() - 1) * (atRest ? Math.PI : reach);
  const [c, s] = [cos(angle), sin(angle)];
  return atRest ? { x: speed * c, y: speed * s } : { x: c * ahead.x - s * ahead.y, y: s * ahead.x + c * ahead.y };
}
