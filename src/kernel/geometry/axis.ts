// The direction along which hull A and hull B are furthest apart, or least overlapped.
import { cross, length, most } from "../maths";
import { MOST_VERTICES, Vertex } from "../state/shape";
import { ROUNDING } from "../tolerances";
import { Hull, hullA, hullB } from "./hull";

@unmanaged
export class Axis {
  /** Negative if they overlap. Between sharp corners it may be less than the true distance. */
  separation: f64;
  /** From A to B. */
  nx: f64;
  ny: f64;
  /** The best separation along any face. */
  faceSeparation: f64;
  face: i32;
  /** The hull whose face or corner gives the direction, and the other one. */
  owner: Hull;
  other: Hull;
  /** The owner's face; or its vertex, if the direction runs from corner to corner. */
  feature: i32;
  cornered: bool;
}

export const axis = changetype<Axis>(memory.data(offsetof<Axis>(), 16));
/** The separation of the hulls, without their radii, along each face of A and then of B. */
const FACE_SEPARATIONS = memory.data(2 * 8 * MOST_VERTICES, 16);
/** The cosine under which a face counts as looking another way. */
const ASIDE: f64 = 0.7;

function faceCount(hull: Hull): i32 {
  return hull.count > 1 ? hull.count : 0;
}

function separationsOf(hull: Hull): usize {
  return FACE_SEPARATIONS + (hull === hullA ? 0 : 8 * MOST_VERTICES);
}

export function takeFace(owner: Hull, other: Hull, face: i32, separation: f64): void {
  const sign: f64 = owner === hullA ? 1 : -1;
  axis.separation = separation;
  axis.nx = sign * owner.vertex(face).nx;
  axis.ny = sign * owner.vertex(face).ny;
  axis.owner = owner;
  axis.other = other;
  axis.feature = axis.face = face;
  axis.cornered = false;
}

/** Tries the faces of `owner` two at a time, and keeps any that beats the axis so far. */
function tryFaces(owner: Hull, other: Hull): void {
  const dx = f64x2.splat(other.x - owner.x);
  const dy = f64x2.splat(other.y - owner.y);
  const separations = separationsOf(owner);
  const count = owner.count;
  for (let i = 0; i < count; i += 2) {
    const one = owner.vertex(i);
    const two = owner.after(i);
    const nx = v128.shuffle<f64>(one.normal, two.normal, 0, 2);
    const ny = v128.shuffle<f64>(one.normal, two.normal, 1, 3);
    let nearest = f64x2.splat(Infinity);
    for (let j = 0; j < other.count; j++) {
      const vertex = other.vertex(j);
      const along = f64x2.add(f64x2.mul(nx, f64x2.splat(vertex.x)), f64x2.mul(ny, f64x2.splat(vertex.y)));
      nearest = f64x2.pmin(nearest, along);
    }
    const x = f64x2.sub(dx, v128.shuffle<f64>(one.point, two.point, 0, 2));
    const y = f64x2.sub(dy, v128.shuffle<f64>(one.point, two.point, 1, 3));
    v128.store(separations + 8 * i, f64x2.add(nearest, f64x2.add(f64x2.mul(nx, x), f64x2.mul(ny, y))));
  }
  let best = load<f64>(separations);
  let face = 0;
  for (let i = 1; i < count; i++) {
    const separation = load<f64>(separations + 8 * i);
    face = select(i, face, separation > best);
    best = most(best, separation);
  }
  if (best + owner.favour > axis.separation + other.favour) takeFace(owner, other, face, best);
}

/** Whether a vertex of `other` lies straight out from the owner's face, not past either end. */
export function isAbreast(owner: Hull, face: i32, other: Hull, vertex: Vertex): bool {
  const start = owner.vertex(face);
  const end = owner.after(face);
  const x = other.x - owner.x + vertex.x;
  const y = other.y - owner.y + vertex.y;
  return cross(start.nx, start.ny, x - start.x, y - start.y) * cross(start.nx, start.ny, end.x - x, end.y - y) > 0;
}

/** The edge of the other hull that most directly opposes the owner's face. */
export function opposingEdge(): i32 {
  const face = axis.owner.vertex(axis.feature);
  const other = axis.other;
  let edge = 0;
  let lowest = Infinity;
  for (let i = 0; i < other.count; i++) {
    const along = other.vertex(i).nx * face.nx + other.vertex(i).ny * face.ny;
    edge = select(i, edge, along < lowest);
    lowest = -most(-lowest, -along);
  }
  return edge;
}

/** Tries the line between the nearest ends of the two facing edges: rounded corners touch along it. */
function tryCorners(): void {
  const owner = axis.owner;
  const other = axis.other;
  const edge = other.count > 1 ? opposingEdge() : 0;
  const face = owner.vertex(axis.feature);
  const rise =
    face.nx * (other.after(edge).x - other.vertex(edge).x) + face.ny * (other.after(edge).y - other.vertex(edge).y);
  if (isAbreast(owner, axis.feature, other, select(other.after(edge), other.vertex(edge), rise < 0))) return;
  let nearest = Infinity;
  let x: f64 = 0;
  let y: f64 = 0;
  let corner = 0;
  for (let ends = 0; ends < min(4, 2 * other.count); ends++) {
    const from = ends & 1 ? owner.after(axis.feature) : owner.vertex(axis.feature);
    const to = ends & 2 ? other.after(edge) : other.vertex(edge);
    const dx = other.x - owner.x + to.x - from.x;
    const dy = other.y - owner.y + to.y - from.y;
    if (dx * dx + dy * dy >= nearest) continue;
    nearest = dx * dx + dy * dy;
    x = dx;
    y = dy;
    corner = ends & 1;
  }
  if (nearest === 0) return;
  const distance = sqrt(nearest);
  x /= distance;
  y /= distance;
  const separation = (other.x - owner.x) * x + (other.y - owner.y) * y - owner.extent(x, y) - other.extent(-x, -y);
  if (separation <= axis.separation + ROUNDING * distance) return;
  const sign: f64 = owner === hullA ? 1 : -1;
  axis.separation = separation;
  axis.nx = sign * x;
  axis.ny = sign * y;
  axis.feature = axis.feature + corner === owner.count ? 0 : axis.feature + corner;
  axis.cornered = true;
}

function joinCentres(): void {
  const dx = hullB.x + hullB.vertices.x - hullA.x - hullA.vertices.x;
  const dy = hullB.y + hullB.vertices.y - hullA.y - hullA.vertices.y;
  const distance = length(dx, dy);
  axis.separation = distance - hullA.radius - hullB.radius;
  axis.nx = distance > 0 ? dx / distance : 1;
  axis.ny = distance > 0 ? dy / distance : 0;
  axis.faceSeparation = -Infinity;
  axis.owner = hullA;
  axis.other = hullB;
  axis.feature = 0;
  axis.cornered = true;
}

export function findAxis(): void {
  if (hullA.count === 1 && hullB.count === 1) {
    joinCentres();
    return;
  }
  axis.separation = -Infinity;
  axis.cornered = false;
  if (hullA.count > 1) tryFaces(hullA, hullB);
  if (hullB.count > 1) tryFaces(hullB, hullA);
  const radii = hullA.radius + hullB.radius;
  axis.faceSeparation = axis.separation - radii;
  // Faces settle it for sharp polygons; segments have no faces at their ends.
  const hasCorners = radii > 0 || hullA.count + hullB.count <= 4;
  if (hasCorners && axis.separation > -ROUNDING * (hullA.reach + hullB.reach)) tryCorners();
  axis.separation -= radii;
}

/** Goes back from a corner's direction to that of the best face. */
export function flattenAxis(): void {
  takeFace(axis.owner, axis.other, axis.face, axis.faceSeparation);
}

function clearsAside(hull: Hull, sign: f64, depth: f64): bool {
  const gap = most(axis.separation, 0);
  // A favoured face will take over as the axis when the hulls touch, however like this one it is.
  const aside = hull.favour > 0 && hull !== axis.owner ? 1 : ASIDE;
  for (let i = 0; i < faceCount(hull); i++) {
    const along = sign * (hull.vertex(i).nx * axis.nx + hull.vertex(i).ny * axis.ny);
    const separation = load<f64>(separationsOf(hull) + 8 * i) - gap * most(along, 0);
    if (along < aside && separation > depth) return true;
  }
  return false;
}

/** Whether the hulls only clip each other's corners: along some other face they overlap by less than `depth`. */
export function onlyClips(depth: f64): bool {
  if (axis.cornered) return axis.faceSeparation > -depth;
  if (axis.other.count === 1) return false;
  const bare = hullA.radius + hullB.radius - depth;
  return clearsAside(hullA, 1, bare) || clearsAside(hullB, -1, bare);
}
