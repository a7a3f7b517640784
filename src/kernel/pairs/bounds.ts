// Axis-aligned bounds as four f32: minX, minY, -maxX, -maxY. With the maxima negated, each test is one comparison.
import { cross, pair } from "../maths";

/** Covers the rounding from f64. */
const F32_ROUNDING: f32 = 2.4e-7;

export function noBounds(): v128 {
  return f32x4.splat(Infinity);
}

/** From the f64 pairs of the two corners, rounded outward. */
export function boundsOf(low: v128, high: v128): v128 {
  const near = v128.shuffle<f64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(f64x2.neg(high)), 0, 2);
  return f32x4.sub(near, f32x4.mul(f32x4.abs(near), f32x4.splat(F32_ROUNDING)));
}

/** Of a disc that moves straight by (dx, dy). */
export function boundsOfSweep(x: f64, y: f64, dx: f64, dy: f64, radius: f64): v128 {
  const from = pair(x, y);
  const to = pair(x + dx, y + dy);
  const grown = f64x2.splat(radius);
  return boundsOf(f64x2.sub(f64x2.pmin(from, to), grown), f64x2.add(f64x2.pmax(from, to), grown));
}

/** The form in which one box is tested against many with `meets`. */
export function probeOf(bounds: v128): v128 {
  return f32x4.neg(v128.shuffle<f64>(bounds, bounds, 1, 0));
}

export function meets(bounds: v128, probe: v128): bool {
  return i32x4.bitmask(f32x4.le(bounds, probe)) === 15;
}

export function overlap(a: v128, b: v128): bool {
  return meets(a, probeOf(b));
}

export function contains(outer: v128, inner: v128): bool {
  return meets(outer, inner);
}

/** How far `inner` can move and stay inside; negative if it is not. */
export function roomWithin(outer: v128, inner: v128): f32 {
  const sides = f32x4.sub(inner, outer);
  const halves = f32x4.pmin(sides, v128.shuffle<f64>(sides, sides, 1, 0));
  return f32x4.extract_lane(f32x4.pmin(halves, v128.shuffle<f32>(halves, halves, 1, 0, 0, 0)), 0);
}

export function union(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

export function grown(bounds: v128, margin: f64): v128 {
  return f32x4.sub(bounds, f32x4.splat(<f32>margin));
}

export function minX(bounds: v128): f64 {
  return f32x4.extract_lane(bounds, 0);
}

export function minY(bounds: v128): f64 {
  return f32x4.extract_lane(bounds, 1);
}

export function maxX(bounds: v128): f64 {
  return -f32x4.extract_lane(bounds, 2);
}

export function maxY(bounds: v128): f64 {
  return -f32x4.extract_lane(bounds, 3);
}

/** Whether the line through (x, y) along (dx, dy) passes near the bounds: within `width` over the length of (dx, dy). */
export function lineMeets(bounds: v128, x: f64, y: f64, dx: f64, dy: f64, width: f64): bool {
  const off = cross(dx, dy, minX(bounds) + maxX(bounds) - 2 * x, minY(bounds) + maxY(bounds) - 2 * y);
  return abs(off) <= abs(dy) * (maxX(bounds) - minX(bounds)) + abs(dx) * (maxY(bounds) - minY(bounds)) + 2 * width;
}

/** Width plus height. */
export function girth(bounds: v128): f32 {
  const sides = f32x4.add(bounds, v128.shuffle<f64>(bounds, bounds, 1, 0));
  return -(f32x4.extract_lane(sides, 0) + f32x4.extract_lane(sides, 1));
}
