// Rounds the outward corners of a ring whose solid side is on its left. The sides stay where they are.
import { refuse } from "../check.ts";
import { atan2, cos, sin } from "../maths.ts";
import { frozenVec, type Vec } from "../vec.ts";
import { cornersOf, distance, extent, NOISE, neighbors, withoutRepeats } from "./outline.ts";

/** Facets that turn by this much stay within 0.5% of the radius from the true arc. */
const FACET_ANGLE = Math.PI / 16;

interface Corner {
  point: Vec;
  /** The unit direction of the side that arrives. */
  along: Vec;
  /** Of the turn; the sine is negative at an inward corner. */
  sine: number;
  cosine: number;
  /** How much of each side the arc replaces, per unit of radius. */
  setback: number;
}

function unit(from: Vec, to: Vec): Vec {
  const length = distance(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

function fitCorners(ring: readonly Vec[], radius: number): Corner[] {
  const corners = ring.map((point, i) => {
    const [before, after] = neighbors(ring, i);
    const along = unit(before, point);
    const onward = unit(point, after);
    const sine = along.x * onward.y - along.y * onward.x;
    const cosine = along.x * onward.x + along.y * onward.y;
    return { point, along, sine, cosine, setback: Math.max(0, sine / (1 + cosine)) };
  });
  const most = corners.reduce((least, corner, i) => {
    const next = corners[(i + 1) % corners.length];
    return Math.min(least, distance(corner.point, next.point) / (corner.setback + next.setback));
  }, Infinity);
  if (radius > most * (1 + NOISE)) refuse("polygon's radius", `at most ${most}, to fit its sides`, radius);
  return corners;
}

function arcCenter({ point, along, setback }: Corner, radius: number): Vec {
  return frozenVec(point.x - radius * (setback * along.x + along.y), point.y - radius * (setback * along.y - along.x));
}

/** The hull that, grown by `radius`, is this convex ring with true arcs for corners. */
export function roundedCore(ring: readonly Vec[], radius: number): Vec[] {
  const centers = fitCorners(ring, radius).map((corner) => arcCenter(corner, radius));
  return withoutRepeats(centers, true, extent(ring));
}

/** The ring with facets for arcs. Several pieces grown by a radius would overlap, and weigh too much. */
export function faceted(ring: readonly Vec[], radius: number): Vec[] {
  const points = fitCorners(ring, radius).flatMap((corner) => {
    if (corner.sine <= 0) return [corner.point];
    const center = arcCenter(corner, radius);
    const start = atan2(-corner.along.x, corner.along.y);
    const sweep = atan2(corner.sine, corner.cosine);
    const facets = Math.ceil((sweep / FACET_ANGLE) * (1 - NOISE));
    return Array.from({ length: facets + 1 }, (_, k) => {
      const angle = start + (sweep * k) / facets;
      return frozenVec(center.x + radius * cos(angle), center.y + radius * sin(angle));
    });
  });
  return cornersOf(points);
}
