import type { Piece, Shape } from "../index.ts";
import type { Vec } from "../vec.ts";

export interface Bounds {
  readonly min: Vec;
  readonly max: Vec;
}

/** Carries points between a body's frame and the world. One serves body after body. */
export class Placement {
  x = 0;
  y = 0;
  cos = 1;
  sin = 0;

  read(poses: Float64Array, index: number): this {
    this.x = poses[3 * index];
    this.y = poses[3 * index + 1];
    this.cos = Math.cos(poses[3 * index + 2]);
    this.sin = Math.sin(poses[3 * index + 2]);
    return this;
  }

  toWorld({ x, y }: Vec): Vec {
    return { x: this.x + this.cos * x - this.sin * y, y: this.y + this.sin * x + this.cos * y };
  }

  toBody(point: Vec): Vec {
    const x = point.x - this.x;
    const y = point.y - this.y;
    return { x: this.cos * x + this.sin * y, y: this.cos * y - this.sin * x };
  }
}

/** The smallest upright box that holds the points, each grown by `radius`. */
export function boundsOf(points: readonly Vec[], radius = 0): Bounds {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return { min: { x: left - radius, y: bottom - radius }, max: { x: right + radius, y: top + radius } };
}

/** Counter-clockwise with y up, as a piece's points are. */
export function cornersOf({ min, max }: Bounds): Vec[] {
  return [min, { x: max.x, y: min.y }, max, { x: min.x, y: max.y }];
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/** The piece that covers a block of cells, from column `i0` and row `j0` up to but not including `i1` and `j1`. */
export function cellBlock(shape: Shape & { kind: "tiles" }, i0: number, j0: number, i1: number, j1: number): Piece {
  const corner = (i: number, j: number): Vec => ({
    x: shape.options.x + i * shape.size,
    y: shape.options.y + j * shape.size,
  });
  return { points: cornersOf({ min: corner(i0, j0), max: corner(i1, j1) }), radius: 0 };
}
