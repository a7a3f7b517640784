// Plain, slow geometry to check shapes and queries against.
import type { Piece, Vec } from "carom";
import { apart, randomFrom, sum, times, turned, vec } from "../support.ts";

const edgesOf = (ring: readonly Vec[]) => ring.map((point, i) => [point, ring[(i + 1) % ring.length]]);
const side = (a: Vec, b: Vec, p: Vec) => (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);

export const areaOf = (ring: readonly Vec[]) => sum(edgesOf(ring).map(([a, b]) => side(a, b, ring[0]))) / 2;

export function pieceArea({ points, radius }: Piece) {
  return areaOf(points) + radius * sum(edgesOf(points).map(([a, b]) => apart(a, b))) + Math.PI * radius ** 2;
}

export function isConvex(ring: readonly Vec[]) {
  return edgesOf(ring).every(([a, b], i) => side(a, b, ring[(i + 2) % ring.length]) > 0);
}

export function encloses(ring: readonly Vec[], p: Vec) {
  const crossed = edgesOf(ring).filter(([a, b]) => a.y > p.y !== b.y > p.y && side(a, b, p) > 0 === b.y > a.y);
  return crossed.length % 2 === 1;
}

function toSegment(a: Vec, b: Vec, p: Vec) {
  const along = ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / apart(a, b) ** 2 || 0;
  const t = Math.max(0, Math.min(1, along));
  return apart(p, vec(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)));
}

/** The gap between two pieces: 0 or less if they overlap. */
export function gapBetween(p: Piece, q: Piece) {
  let gap = encloses(p.points, q.points[0]) || encloses(q.points, p.points[0]) ? 0 : Infinity;
  for (const [a, b] of edgesOf(p.points)) {
    for (const [c, d] of edgesOf(q.points)) {
      const cross = side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
      gap = Math.min(gap, cross ? 0 : Math.min(toSegment(a, b, c), toSegment(c, d, a)));
    }
  }
  return gap - p.radius - q.radius;
}

export const dot = (point: Vec): Piece => ({ points: [point], radius: 0 });

/** A concave outline whose corners lie between two distances from `center`. */
export function star(seed: number, count: number, inner: number, outer: number, center = vec(0, 0)) {
  const random = randomFrom(seed);
  return times(count, (i) => {
    const { x, y } = turned(vec(random(inner, outer), 0), (2 * Math.PI * (i + random(0, 0.3))) / count);
    return vec(center.x + x, center.y + y);
  });
}
