import { atan2, cos, sin, type Vec } from "carom";

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const distance = (a: Vec, b: Vec): number => length(b.x - a.x, b.y - a.y);
export const dot = (a: Vec, b: Vec): number => a.x * b.x + a.y * b.y;
export const cross = (a: Vec, b: Vec): number => a.x * b.y - a.y * b.x;
export const between = (from: Vec, to: Vec): Vec => ({ x: to.x - from.x, y: to.y - from.y });
export const along = (from: Vec, way: Vec, by: number): Vec => ({ x: from.x + way.x * by, y: from.y + way.y * by });
export const heading = (angle: number): Vec => ({ x: cos(angle), y: sin(angle) });
export const bearing = (from: Vec, to: Vec): number => atan2(to.y - from.y, to.x - from.x);

/** The signed turn from `a` to `b`, counter-clockwise. */
export const turn = (a: Vec, b: Vec): number => atan2(cross(a, b), dot(a, b));

/** The unit vector from one point to another. */
export function toward(from: Vec, to: Vec): Vec {
  const span = distance(from, to);
  return { x: (to.x - from.x) / span, y: (to.y - from.y) / span };
}
