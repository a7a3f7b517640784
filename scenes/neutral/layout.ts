// Scenes as data that any engine can run: metres, y up, steps of 1/60 s.
import type { Vec } from "carom";
import type { Simulation } from "./simulation.ts";

export const STEP = 1 / 60;

export type ShapeSpec =
  | { readonly kind: "circle"; readonly radius: number }
  | { readonly kind: "box"; readonly width: number; readonly height: number; readonly x: number; readonly y: number }
  /** Along x, with `length` between the two centres. */
  | { readonly kind: "capsule"; readonly length: number; readonly radius: number }
  /** Convex and counter-clockwise, with at most eight points. */
  | { readonly kind: "polygon"; readonly points: readonly Vec[] };

export interface BodySpec {
  readonly type: "dynamic" | "static" | "kinematic";
  readonly shapes: readonly ShapeSpec[];
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly vx: number;
  readonly vy: number;
  readonly spin: number;
  readonly density: number;
  readonly friction: number;
  readonly restitution: number;
  readonly fixedRotation: boolean;
  /** Bullets pass through each other. */
  readonly bullet: boolean;
  /** Asks for an engine's guard against tunnelling, where that is optional. */
  readonly continuous: boolean;
  /** The game wants to hear of this body's hits. */
  readonly reportsHits: boolean;
}

/** A revolute joint at a world point, between two bodies named by id. */
export interface PinSpec extends Vec {
  readonly a: number;
  readonly b: number;
  /** Only between bodies that start at the same angle, since engines differ on where zero lies otherwise. */
  readonly limits?: readonly [number, number];
}

/** `rows[j][i]` tells whether the cell from `(i, j) * size` is solid. */
export interface TileSpec {
  readonly rows: readonly (readonly boolean[])[];
  readonly size: number;
}

export interface Layout {
  /** Along y. */
  readonly gravity: number;
  /** How long a benchmark run lasts. */
  readonly steps: number;
  /** Steps to take before a benchmark starts its clock. */
  readonly settleSteps?: number;
  readonly sleep?: boolean;
  /** A body's id is its place here. */
  readonly bodies: readonly BodySpec[];
  readonly pins?: readonly PinSpec[];
  readonly tiles?: TileSpec;
  /** The game's part, run before each step. It keeps no state, so that a world can be rolled back under it. */
  script?(simulation: Simulation, step: number): void;
}

/** `size` multiplies the number of bodies. Size 1 with seed 0 is the scene that the published figures use. */
export interface Variant {
  readonly size: number;
  readonly seed: number;
}

export const STANDARD: Variant = { size: 1, seed: 0 };

const BODY_DEFAULTS = {
  type: "dynamic",
  angle: 0,
  vx: 0,
  vy: 0,
  spin: 0,
  density: 1,
  friction: 0.6,
  restitution: 0,
  fixedRotation: false,
  bullet: false,
  continuous: false,
  reportsHits: false,
} as const;

const FILTERS = { solid: { category: 1, mask: 3 }, bullet: { category: 2, mask: 1 } } as const;

/** Category and mask bits by which bullets pass through each other. */
export function filterOf({ bullet }: BodySpec): { readonly category: number; readonly mask: number } {
  return bullet ? FILTERS.bullet : FILTERS.solid;
}

export function place(shapes: readonly ShapeSpec[], x: number, y: number, rest?: Partial<BodySpec>): BodySpec {
  return { shapes, x, y, ...BODY_DEFAULTS, ...rest };
}

export function disc(radius: number): ShapeSpec[] {
  return [{ kind: "circle", radius }];
}

export function rectangle(width: number, height: number, x = 0, y = 0): ShapeSpec[] {
  return [{ kind: "box", width, height, x, y }];
}

export function pill(length: number, radius: number): ShapeSpec[] {
  return [{ kind: "capsule", length, radius }];
}

export function wall(x: number, y: number, width: number, height: number, rest?: Partial<BodySpec>): BodySpec {
  return place(rectangle(width, height), x, y, { type: "static", ...rest });
}
