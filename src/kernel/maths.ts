// Arithmetic that WebAssembly defines to the bit, so that it is the same on every machine.

/** 2³² over the golden ratio: the high bits of its multiples are evenly scattered. */
export const GOLDEN: u32 = 0x9e3779b1;

export function length(x: f64, y: f64): f64 {
  return sqrt(x * x + y * y);
}

export function cross(ax: f64, ay: f64, bx: f64, by: f64): f64 {
  return ax * by - ay * bx;
}

// The min and max instructions spend several steps on NaN and signed zero; a comparison does not.
export function least(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

export function most(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

export function clamp(value: f64, low: f64, high: f64): f64 {
  return most(low, least(value, high));
}

export function pair(x: f64, y: f64): v128 {
  return f64x2.replace_lane(f64x2.splat(x), 1, y);
}

export function first(both: v128): f64 {
  return f64x2.extract_lane(both, 0);
}

export function second(both: v128): f64 {
  return f64x2.extract_lane(both, 1);
}

export function scaled(both: v128, factor: f64): v128 {
  return f64x2.mul(both, f64x2.splat(factor));
}

export function dotOf(one: v128, other: v128): f64 {
  const parts = f64x2.mul(one, other);
  return first(parts) + second(parts);
}

/** Never less than the true length. */
export function roughLength(both: v128): f64 {
  const sizes = f64x2.abs(both);
  return first(sizes) + second(sizes);
}

/** Taylor's coefficients of cos x and of sin x / x, in pairs, from x^16 down to x^0. */
const SERIES = memory.data<f64>(
  [
    1.0 / 20922789888000,
    1.0 / 355687428096000,
    -1.0 / 87178291200,
    -1.0 / 1307674368000,
    1.0 / 479001600,
    1.0 / 6227020800,
    -1.0 / 3628800,
    -1.0 / 39916800,
    1.0 / 40320,
    1.0 / 362880,
    -1.0 / 720,
    -1.0 / 5040,
    1.0 / 24,
    1.0 / 120,
    -1.0 / 2,
    -1.0 / 6,
    1,
    1,
  ],
  16,
);
/** The cosine and sine of each whole quarter turn. */
const QUARTERS = memory.data<f64>([1, 0, 0, 1, -1, 0, 0, -1], 16);
/** A quarter turn in two parts, the first short enough to multiply exactly (Cody and Waite). */
const QUARTER_HIGH: f64 = 1.5707963267341256;
const QUARTER_LOW: f64 = 6.077100506506192e-11;

/** Turns the vector `point` by the rotation (cos, sin). */
export function turned(point: v128, cos: f64, sin: f64): v128 {
  const swapped = v128.shuffle<f64>(point, point, 1, 0);
  return f64x2.add(f64x2.mul(point, f64x2.splat(cos)), f64x2.mul(swapped, pair(-sin, sin)));
}

function horner(sum: v128, square: v128, term: usize): v128 {
  return f64x2.add(f64x2.mul(sum, square), v128.load(SERIES + 16 * term));
}

/** The cosine and sine of `angle`, both at once and without a branch: every body needs them in every step. */
export function rotationOf(angle: f64): v128 {
  const quarters = nearest(angle * (2 / Math.PI));
  const rest = clamp(angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW, -1, 1);
  const square = f64x2.splat(rest * rest);
  const high = horner(horner(horner(horner(v128.load(SERIES), square, 1), square, 2), square, 3), square, 4);
  const sum = horner(horner(horner(horner(high, square, 5), square, 6), square, 7), square, 8);
  const quarter = QUARTERS + 16 * <usize>(<i64>quarters & 3);
  return turned(f64x2.mul(sum, pair(1, rest)), load<f64>(quarter), load<f64>(quarter, 8));
}

/** How long a speed that decays at `damping` a second takes effect for, over `span`: (1 - e^(-damping span)) / damping. */
export function dampedSpan(damping: f64, span: f64): f64 {
  return damping === 0 ? span : -Math.expm1(-damping * span) / damping;
}

export function sin(angle: f64): f64 {
  return Math.sin(angle);
}

export function cos(angle: f64): f64 {
  return Math.cos(angle);
}

export function atan2(y: f64, x: f64): f64 {
  return Math.atan2(y, x);
}

export function exp(x: f64): f64 {
  return Math.exp(x);
}
