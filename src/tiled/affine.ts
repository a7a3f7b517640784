import { cos, sin } from "../maths.ts";
import type { Vec } from "../vec.ts";

/** Maps (x, y) to (a x + c y + e, b x + d y + f), as a canvas transform does. */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Affine = [1, 0, 0, 1, 0, 0];

export function shift(x: number, y: number): Affine {
  return [1, 0, 0, 1, x, y];
}

export function stretch(x: number, y: number): Affine {
  return [x, 0, 0, y, 0, 0];
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** Quarter turns are exact, so that a wall on the grid stays on it. */
export function turn(degrees: number): Affine {
  const exact = (value: number): number => (degrees % 90 === 0 ? Math.round(value) : value);
  const [c, s] = [exact(cos(radians(degrees))), exact(sin(radians(degrees)))];
  return [c, s, -s, c, 0, 0];
}

/** Does each of the maps in turn, from the first. */
export function sequence(...maps: Affine[]): Affine {
  return maps.reduce((first, [a, b, c, d, e, f]) => [
    a * first[0] + c * first[1],
    b * first[0] + d * first[1],
    a * first[2] + c * first[3],
    b * first[2] + d * first[3],
    a * first[4] + c * first[5] + e,
    b * first[4] + d * first[5] + f,
  ]);
}

export function apply([a, b, c, d, e, f]: Affine, { x, y }: Vec): Vec {
  // Adding 0 turns -0 into 0.
  return { x: a * x + c * y + e + 0, y: b * x + d * y + f + 0 };
}

/** The same map, with the origin left where it is. */
export function linear([a, b, c, d]: Affine): Affine {
  return [a, b, c, d, 0, 0];
}
