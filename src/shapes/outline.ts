// Reading and tidying the lists of points that polygons and chains are made from.
import { refuse, vector } from "../check.ts";
import { frozenVec, type Vec } from "../vec.ts";

export const MAX_OUTLINE_POINTS = 100_000;

/** Rounding noise, as a share of an outline's size and as an angle: far above 1e-16, far below anything meant. */
export const NOISE = 1e-9;

/** A checked, frozen copy. */
export function readPoints(name: string, points: readonly Vec[], least: number): readonly Vec[] {
  if (!Array.isArray(points) || points.length < least) refuse(name, `an array of ${least} or more points`, points);
  if (points.length > MAX_OUTLINE_POINTS) refuse(name, `at most ${MAX_OUTLINE_POINTS} points`, points);
  const copy: Vec[] = [];
  for (let i = 0; i < points.length; i++) {
    const { x, y } = vector(`${name}[${i}]`, points[i]);
    copy.push(frozenVec(x, y));
  }
  return Object.freeze(copy);
}

export function distance(a: Vec, b: Vec): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/** Twice the signed area of the triangle: positive when counter-clockwise with y up. */
export function cross(a: Vec, b: Vec, c: Vec): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/** The way that a path turns at `b`: 1 for left, -1 for right, 0 when the points are in line. */
export function turn(a: Vec, b: Vec, c: Vec): number {
  const area = cross(a, b, c);
  return Math.abs(area) <= NOISE * distance(a, b) * distance(b, c) ? 0 : Math.sign(area);
}

export function signedArea(ring: readonly Vec[]): number {
  let sum = 0;
  for (let i = 2; i < ring.length; i++) sum += cross(ring[0], ring[i - 1], ring[i]);
  return sum / 2;
}

/** The distance from the first point to the furthest. */
export function extent(points: readonly Vec[]): number {
  return points.reduce((most, point) => Math.max(most, distance(points[0], point)), 0);
}

/** Drops each point that repeats the one before it, and on a `closed` path a last one that repeats the first. */
export function withoutRepeats(points: readonly Vec[], closed: boolean, size = extent(points)): Vec[] {
  const kept = [points[0]];
  const repeatsLast = (point: Vec): boolean => distance(kept[kept.length - 1], point) <= NOISE * size;
  for (const point of points) if (!repeatsLast(point)) kept.push(point);
  while (closed && kept.length > 1 && repeatsLast(kept[0])) kept.pop();
  return kept;
}

/** The points at which a closed path turns. Fewer than three are left when it encloses nothing. */
export function cornersOf(ring: readonly Vec[]): Vec[] {
  const kept: Vec[] = [];
  const straightTo = (point: Vec): boolean => turn(kept[kept.length - 2], kept[kept.length - 1], point) === 0;
  for (const point of withoutRepeats(ring, true)) {
    while (kept.length >= 2 && straightTo(point)) kept.pop();
    kept.push(point);
  }
  let first = 0;
  while (kept.length - first >= 3) {
    if (straightTo(kept[first])) kept.pop();
    else if (turn(kept[kept.length - 1], kept[first], kept[first + 1]) === 0) first++;
    else break;
  }
  return kept.slice(first);
}

/** The points before and after point `i` of a closed path. */
export function neighbors(ring: readonly Vec[], i: number): [Vec, Vec] {
  return [ring[(i || ring.length) - 1], ring[(i + 1) % ring.length]];
}
