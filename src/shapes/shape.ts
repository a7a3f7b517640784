// What every kind of shape shares: its options, and the convex pieces that the kernel collides.
import { finite, options as knownOptions, nonNegative } from "../check.ts";
import { cos, sin } from "../maths.ts";
import { frozenVec, type Vec } from "../vec.ts";
import { type Material, materialChecks } from "./material.ts";

export const MAX_PIECE_POINTS = 32;

/** A convex hull in the body's frame, counter-clockwise with y up, grown by `radius`. A circle has one point. */
export interface Piece {
  readonly points: readonly Vec[];
  readonly radius: number;
}

/** Where a shape sits on its body, and whatever part of its material differs from the body's. */
export interface ShapeOptions extends Partial<Material> {
  x?: number;
  y?: number;
  angle?: number;
}

export interface RoundedOptions extends ShapeOptions {
  /** Rounds the corners inward, so that the sides stay where they are. Default 0. */
  radius?: number;
}

/** A shape's options as checked. The material holds only what was given. */
export interface CheckedOptions extends Readonly<Partial<Material>> {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly radius: number;
}

const checks = { ...materialChecks, x: finite, y: finite, angle: finite, radius: nonNegative };
const DEFAULTS: CheckedOptions = Object.freeze({ x: 0, y: 0, angle: 0, radius: 0 });

/** The names that every shape takes, and `extra`. */
export function optionNames(...extra: string[]): ReadonlySet<string> {
  return new Set(["x", "y", ...extra, ...Object.keys(materialChecks)]);
}

export function checkOptions(kind: string, given: object | undefined, names: ReadonlySet<string>): CheckedOptions {
  if (given === undefined) return DEFAULTS;
  const values = knownOptions(kind, given, names) as Record<string, unknown>;
  const checked: Record<string, unknown> = { x: 0, y: 0, angle: 0, radius: 0 };
  for (const name in values) {
    if (name in checks && values[name] !== undefined) {
      checked[name] = checks[name as keyof typeof checks](`${kind}'s ${name}`, values[name]);
    }
  }
  return Object.freeze(checked) as unknown as CheckedOptions;
}

/** Makes a piece of `points`, which are frozen and in the shape's own frame. It takes the array over. */
export function placePiece(points: Vec[], radius: number, { x, y, angle }: CheckedOptions): Piece {
  if (x !== 0 || y !== 0 || angle !== 0) {
    const c = angle === 0 ? 1 : cos(angle);
    const s = angle === 0 ? 0 : sin(angle);
    points = points.map((p) => frozenVec(x + c * p.x - s * p.y, y + s * p.x + c * p.y));
  }
  return Object.freeze({ points: Object.freeze(points), radius });
}

export abstract class ShapeBase {
  declare readonly options: CheckedOptions;
  declare readonly pieces: readonly Piece[];

  constructor(options: CheckedOptions, pieces: Piece[]) {
    this.options = options;
    this.pieces = Object.freeze(pieces);
  }
}
