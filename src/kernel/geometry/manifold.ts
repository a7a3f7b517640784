// The one or two points at which the hulls meet along the axis just found.
import { clamp, cross } from "../maths";
import { SAME_INSTANT } from "../tolerances";
import { axis, opposingEdge } from "./axis";
import { Hull, hullA, hullB } from "./hull";

@unmanaged
export class ManifoldPoint {
  /** Midway between the two surfaces. */
  x: f64;
  y: f64;
  separation: f64;

  /** The moment about the hull's centre of a unit force along the axis. */
  @inline lever(hull: Hull): f64 {
    return hull.isDisc ? 0 : cross(this.x - hull.x, this.y - hull.y, axis.nx, axis.ny);
  }

  /** The same for a unit force along the tangent (-ny, nx). */
  @inline frictionLever(hull: Hull): f64 {
    return (this.x - hull.x) * axis.nx + (this.y - hull.y) * axis.ny;
  }

  /** The speed at which the hulls approach here. */
  @inline get closing(): f64 {
    const linear = (hullA.vx - hullB.vx) * axis.nx + (hullA.vy - hullB.vy) * axis.ny;
    return linear + hullA.spin * this.lever(hullA) - hullB.spin * this.lever(hullB);
  }
}

const POINTS = memory.data(2 * offsetof<ManifoldPoint>(), 16);

/** The deeper point comes first. */
export function manifoldPoint(index: i32): ManifoldPoint {
  return changetype<ManifoldPoint>(POINTS + <usize>index * offsetof<ManifoldPoint>());
}

/** Sets a point `along` the tangent from the owner's vertex, where the other hull's core is `height` above it. */
function setPoint(index: i32, along: f64, height: f64): void {
  const owner = axis.owner;
  const sign: f64 = owner === hullA ? 1 : -1;
  const start = owner.vertex(axis.feature);
  const out = 0.5 * (height + owner.radius - axis.other.radius);
  const point = manifoldPoint(index);
  point.x = owner.x + start.x + sign * (axis.nx * out - axis.ny * along);
  point.y = owner.y + start.y + sign * (axis.ny * out + axis.nx * along);
  point.separation = height - hullA.radius - hullB.radius;
}

/** Clips the opposing edge to the owner's face. Returns the count: a second point must be within `margin` of the first. */
export function findManifold(margin: f64): i32 {
  const owner = axis.owner;
  const other = axis.other;
  if (axis.cornered) {
    setPoint(0, 0, axis.separation + owner.radius + other.radius);
    return 1;
  }
  const face = owner.vertex(axis.feature);
  const end = owner.after(axis.feature);
  const width = cross(face.nx, face.ny, end.x - face.x, end.y - face.y);
  const edge = other.count > 1 ? opposingEdge() : 0;
  const dx = other.x - owner.x - face.x;
  const dy = other.y - owner.y - face.y;
  const from = other.vertex(edge);
  const to = other.after(edge);
  const fromAlong = cross(face.nx, face.ny, dx + from.x, dy + from.y);
  const toAlong = cross(face.nx, face.ny, dx + to.x, dy + to.y);
  let fromHeight = face.nx * (dx + from.x) + face.ny * (dy + from.y);
  let toHeight = face.nx * (dx + to.x) + face.ny * (dy + to.y);
  const fromClipped = clamp(fromAlong, 0, width);
  const toClipped = clamp(toAlong, 0, width);
  const run = toAlong - fromAlong;
  if (run !== 0) {
    const rise = toHeight - fromHeight;
    toHeight = fromHeight + rise * clamp((toClipped - fromAlong) / run, 0, 1);
    fromHeight += rise * clamp((fromClipped - fromAlong) / run, 0, 1);
  }
  const deeper = <i32>(toHeight < fromHeight);
  setPoint(deeper, fromClipped, fromHeight);
  setPoint(1 - deeper, toClipped, toHeight);
  const distinct = abs(toClipped - fromClipped) > SAME_INSTANT * margin;
  return distinct && abs(toHeight - fromHeight) <= margin ? 2 : 1;
}
