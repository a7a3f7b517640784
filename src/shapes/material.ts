import { bits, direction, finite, flag, nonNegative, positive, share } from "../check.ts";
import type { Vec } from "../vec.ts";

/** How a surface behaves. A body sets it for all its shapes, and a shape may override any part. */
export interface Material {
  /** Mass per unit of area. Default 1. */
  density: number;
  /** A pair takes the geometric mean. Default 0.6. */
  friction: number;
  /** From 0 to 1; a pair takes the larger. Default 0. */
  restitution: number;
  /** The share of sliding speed lost at each hit; a pair takes the larger. Default 0. */
  bounceDrag: number;
  /** Slows rolling, as friction slows sliding. Default 0. */
  rollingResistance: number;
  /** The speed at which the surface runs round the shape, as a conveyor's belt does. Default 0. */
  surfaceSpeed: number;
  /** 32 bits. A pair collides when each one's `mask` has the other's `category`. Default 1. */
  category: number;
  /** 32 bits. Default all. */
  mask: number;
  /** A sensor reports `begin` and `end`, and stops nothing. Default false. */
  sensor: boolean;
  /** The outward normal of the only solid face, in the body's frame. Default null: solid all round. */
  oneWay: Vec | null;
}

export const materialChecks: { readonly [K in keyof Material]: (name: string, value: unknown) => Material[K] } = {
  density: positive,
  friction: nonNegative,
  restitution: share,
  bounceDrag: share,
  rollingResistance: nonNegative,
  surfaceSpeed: finite,
  category: bits,
  mask: bits,
  sensor: flag,
  oneWay: (name, value) => (value === null ? null : Object.freeze(direction(name, value))),
};
