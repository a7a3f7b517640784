// The bounds of a shape along its body's path.
import { least, scaled, turned } from "../maths";
import { ACCELERATION, Body, PATH_VELOCITY, PLACE } from "../state/body";
import { Shape, ShapeFlag, vertices } from "../state/shape";
import { boundsOf } from "./bounds";

/** `low` and `high` bound the centre's path. */
function boundsOfHull(body: Body, shape: Shape, span: f64, low: v128, high: v128): v128 {
  const start = vertices.at(shape.firstVertex);
  let lowest = turned(start.point, body.cos, body.sin);
  let highest = lowest;
  for (let i = 1; i < shape.vertexCount; i++) {
    const point = turned(start.plus(i).point, body.cos, body.sin);
    lowest = f64x2.pmin(lowest, point);
    highest = f64x2.pmax(highest, point);
  }
  const reach = f64x2.splat(body.reach);
  const swing = f64x2.splat(least(abs(body.pathSpin) * span, 2) * body.reach);
  lowest = f64x2.pmax(f64x2.sub(lowest, swing), f64x2.neg(reach));
  return boundsOf(f64x2.add(low, lowest), f64x2.add(high, f64x2.pmin(f64x2.add(highest, swing), reach)));
}

/** Covers `shape` for `span` seconds of the path, and `margin` more all round. */
export function sweptBounds(body: Body, shape: Shape, span: f64, margin: f64): v128 {
  // A parabola lies within the triangle of its ends and the point where their tangents cross.
  const start = body.pairAt(PLACE);
  const half = scaled(body.pairAt(PATH_VELOCITY), 0.5 * span);
  const control = f64x2.add(start, half);
  const end = f64x2.add(control, f64x2.add(half, scaled(body.pairAt(ACCELERATION), 0.5 * span * span)));
  const grown = f64x2.splat(shape.radius + margin);
  const low = f64x2.sub(f64x2.pmin(start, f64x2.pmin(control, end)), grown);
  const high = f64x2.add(f64x2.pmax(start, f64x2.pmax(control, end)), grown);
  return shape.is(ShapeFlag.Disc) ? boundsOf(low, high) : boundsOfHull(body, shape, span, low, high);
}
