// The bounds of a shape along its body's path.
import { least, pair, turned } from "../maths";
import { Body } from "../state/body";
import { Shape, ShapeFlag, vertices } from "../state/shape";
import { boundsOf } from "./bounds";

/** Covers `shape` for `span` seconds of the path, and `margin` more all round. */
export function sweptBounds(body: Body, shape: Shape, span: f64, margin: f64): v128 {
  const centre = pair(body.x, body.y);
  const time = f64x2.splat(span);
  // A parabola lies within the triangle of its ends and the point where their tangents cross.
  const straight = f64x2.mul(pair(body.pathVx, body.pathVy), time);
  const control = f64x2.mul(straight, f64x2.splat(0.5));
  const end = f64x2.add(straight, f64x2.mul(pair(body.ax, body.ay), f64x2.splat(0.5 * span * span)));
  const none = f64x2.splat(0);
  let low = none;
  let high = none;
  if (!shape.is(ShapeFlag.Disc)) {
    const start = vertices.at(shape.firstVertex);
    low = turned(start.point, body.cos, body.sin);
    high = low;
    for (let i = 1; i < shape.vertexCount; i++) {
      const point = turned(start.plus(i).point, body.cos, body.sin);
      low = f64x2.pmin(low, point);
      high = f64x2.pmax(high, point);
    }
    const reach = f64x2.splat(body.reach);
    const swing = f64x2.splat(least(abs(body.pathSpin) * span, 2) * body.reach);
    low = f64x2.pmax(f64x2.sub(low, swing), f64x2.neg(reach));
    high = f64x2.pmin(f64x2.add(high, swing), reach);
  }
  const grown = f64x2.splat(shape.radius + margin);
  low = f64x2.add(f64x2.sub(low, grown), f64x2.pmin(none, f64x2.pmin(control, end)));
  high = f64x2.add(f64x2.add(high, grown), f64x2.pmax(none, f64x2.pmax(control, end)));
  return boundsOf(f64x2.add(centre, low), f64x2.add(centre, high));
}
