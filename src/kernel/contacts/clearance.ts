// Most contacts are of shapes that stay apart. The normal that last parted them shows so at a fraction of the cost
// of measuring: their gap along any direction is no more than their distance.
import { furthestAlong } from "../geometry/hull";
import { outlineCell } from "../geometry/tiles";
import { most, pair, turned } from "../maths";
import { Body } from "../state/body";
import { Contact } from "../state/contact";
import { Shape, ShapeFlag, shapes, vertices } from "../state/shape";
import { TOUCH } from "../tolerances";

function extentOf(body: Body, shape: Shape, cell: i32, x: f64, y: f64): f64 {
  if (shape.is(ShapeFlag.Disc)) return shape.radius;
  const start = shape.is(ShapeFlag.Tiles) ? outlineCell(shape, cell) : vertices.at(shape.firstVertex);
  return furthestAlong(start, shape.vertexCount, turned(pair(x, y), body.cos, -body.sin)) + shape.radius;
}

/** With each body where it stood at its own `since`. */
export function gapAlongNormal(contact: Contact, a: Body, b: Body): f64 {
  const nx = <f64>contact.nx;
  const ny = <f64>contact.ny;
  const extentA = extentOf(a, shapes.at(contact.shapeA), contact.cell, nx, ny);
  return (b.x - a.x) * nx + (b.y - a.y) * ny - extentA - extentOf(b, shapes.at(contact.shapeB), 0, -nx, -ny);
}

/** How far the body goes along the normal from its `since` to `time`. */
function travelAlong(contact: Contact, body: Body, time: f64): f64 {
  const span = time - body.since;
  return ((body.pathVx + 0.5 * body.ax * span) * contact.nx + (body.pathVy + 0.5 * body.ay * span) * contact.ny) * span;
}

/** The most that turning can move the body's outline from its `since` to `time`. */
function swingUntil(body: Body, time: f64): f64 {
  return abs(body.pathSpin) * body.reach * (time - body.since);
}

/** Whether the gap along the normal stays above `depth` between two times. */
export function staysApart(contact: Contact, a: Body, b: Body, from: f64, to: f64, depth: f64): bool {
  const early = travelAlong(contact, a, from) - travelAlong(contact, b, from);
  const late = travelAlong(contact, a, to) - travelAlong(contact, b, to);
  const easing = most((b.ax - a.ax) * contact.nx + (b.ay - a.ay) * contact.ny, 0);
  const lost = most(early, late) + 0.125 * easing * (to - from) * (to - from) + swingUntil(a, to) + swingUntil(b, to);
  const gap = gapAlongNormal(contact, a, b);
  // The normal is only f32, so its length is not quite 1.
  return gap - lost - TOUCH * (abs(gap) + abs(lost) + a.size + b.size) > depth;
}
