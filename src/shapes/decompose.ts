// Cuts an outline into few convex pieces: triangulate, then remove each diagonal that convexity can spare
// (the method of Hertel and Mehlhorn).
import earcut, { deviation, refine } from "earcut";
import type { Vec } from "../vec.ts";
import { cornersOf, distance, NOISE, signedArea, turn } from "./outline.ts";
import { MAX_PIECE_POINTS } from "./shape.ts";

/** An edge of a piece, which lies to its left. */
class Side {
  next: Side = this;
  previous: Side = this;
  constructor(
    readonly from: Vec,
    public piece: { first: Side | null; count: number },
  ) {}
}

function link(side: Side, next: Side): void {
  side.next = next;
  next.previous = side;
}

function sidesFrom(first: Side): Side[] {
  const sides = [first];
  for (let side = first.next; side !== first; side = side.next) sides.push(side);
  return sides;
}

/** Joins the pieces on the two sides of a diagonal, if the result is convex and small enough. */
function merge(a: Side, b: Side): void {
  const count = a.piece.count + b.piece.count - 2;
  if (a.piece === b.piece || count > MAX_PIECE_POINTS) return;
  if (turn(a.previous.from, a.from, b.next.next.from) < 0 || turn(b.previous.from, b.from, a.next.next.from) < 0)
    return;
  b.piece.first = null;
  for (const side of sidesFrom(b)) side.piece = a.piece;
  link(a.previous, b.next);
  link(b.previous, a.next);
  a.piece.first = a.next;
  a.piece.count = count;
}

/** Corner indices, three a triangle; or null if the triangles do not add up to the area that the rings enclose. */
function triangulate(rings: readonly (readonly Vec[])[]): number[] | null {
  const origin = rings[0][0];
  const coordinates: number[] = [];
  const holeStarts: number[] = [];
  for (const ring of rings) {
    if (coordinates.length > 0) holeStarts.push(coordinates.length / 2);
    for (const { x, y } of ring) coordinates.push(x - origin.x, y - origin.y);
  }
  const triangles = earcut(coordinates, holeStarts);
  if (triangles.length === 0 || !(deviation(coordinates, holeStarts, 2, triangles) <= NOISE)) return null;
  refine(triangles, coordinates);
  return triangles;
}

/** Counter-clockwise convex pieces that fill the first ring less the others, or null if the rings overlap. */
export function decompose(rings: readonly (readonly Vec[])[]): Vec[][] | null {
  const triangles = triangulate(rings);
  if (!triangles) return null;
  const points = rings.flat();
  const pieces: Side["piece"][] = [];
  const unpaired = new Map<number, Side>();
  const diagonals: { a: Side; b: Side; length: number }[] = [];
  for (let t = 0; t < triangles.length; t += 3) {
    const corners = triangles.slice(t, t + 3);
    if (signedArea(corners.map((corner) => points[corner])) < 0) corners.reverse();
    const piece: Side["piece"] = { first: null, count: 3 };
    const sides = corners.map((corner) => new Side(points[corner], piece));
    sides.forEach((side, k) => {
      const [from, to] = [corners[k], corners[(k + 1) % 3]];
      link(side, sides[(k + 1) % 3]);
      const twin = unpaired.get(to * points.length + from);
      if (twin) diagonals.push({ a: twin, b: side, length: distance(points[from], points[to]) });
      else unpaired.set(from * points.length + to, side);
      unpaired.delete(to * points.length + from);
    });
    piece.first = sides[0];
    pieces.push(piece);
  }
  // Longest first, which leaves short cuts and stout pieces.
  for (const { a, b } of diagonals.sort((p, q) => q.length - p.length)) merge(a, b);
  return pieces
    .map(({ first }) => (first ? cornersOf(sidesFrom(first).map((side) => side.from)) : []))
    .filter((corners) => corners.length >= 3);
}
