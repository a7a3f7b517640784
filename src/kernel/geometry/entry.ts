// A disc on a straight path against a hull that does not turn: the path is clipped to the hull's faces, each moved
// out by the radii (after Cyrus and Beck). That shape holds the true one, and differs from it only at the corners.
import { first, least, most, second } from "../maths";
import { Hull } from "./hull";

/** The face through which the last path entered. */
export let entryFace = 0;

/** When the disc enters: Infinity if not within `span`, and 0 if it starts inside. Speeds under `still` are none. */
export function timeOfEntry(hull: Hull, disc: Hull, span: f64, tolerance: f64, still: f64): f64 {
  const x = f64x2.splat(disc.x - hull.x);
  const y = f64x2.splat(disc.y - hull.y);
  const vx = f64x2.splat(hull.vx - disc.vx);
  const vy = f64x2.splat(hull.vy - disc.vy);
  const radii = f64x2.splat(hull.radius + disc.radius + tolerance);
  let enter = f64x2.splat(0);
  let leave = f64x2.splat(span);
  let faces = i64x2.splat(0);
  let missed = i64x2.splat(0);
  for (let i = 0; i < hull.count; i += 2) {
    const one = hull.vertex(i);
    const two = hull.after(i);
    const nx = v128.shuffle<f64>(one.normal, two.normal, 0, 2);
    const ny = v128.shuffle<f64>(one.normal, two.normal, 1, 3);
    const dx = f64x2.sub(x, v128.shuffle<f64>(one.point, two.point, 0, 2));
    const dy = f64x2.sub(y, v128.shuffle<f64>(one.point, two.point, 1, 3));
    const gap = f64x2.sub(f64x2.add(f64x2.mul(nx, dx), f64x2.mul(ny, dy)), radii);
    const closing = f64x2.add(f64x2.mul(nx, vx), f64x2.mul(ny, vy));
    const time = f64x2.div(gap, closing);
    const closes = f64x2.gt(closing, f64x2.splat(still));
    const later = v128.and(closes, f64x2.gt(time, enter));
    enter = v128.bitselect(time, enter, later);
    faces = v128.bitselect(i64x2.splat(i), faces, later);
    const parts = f64x2.lt(closing, f64x2.splat(-still));
    leave = v128.bitselect(f64x2.pmin(leave, time), leave, parts);
    const outside = f64x2.gt(gap, v128.bitselect(f64x2.splat(-5 * tolerance), f64x2.splat(3 * tolerance), parts));
    missed = v128.or(missed, v128.andnot(outside, closes));
  }
  const entry = most(first(enter), second(enter));
  if (v128.any_true(missed) || entry > least(first(leave), second(leave))) return Infinity;
  // The second lane can repeat face 0, but then it ties with the first.
  entryFace = select(i32x4.extract_lane(faces, 2) + 1, i32x4.extract_lane(faces, 0), second(enter) > first(enter));
  return entry;
}
