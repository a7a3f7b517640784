// Finds edges that cross. Neighbouring edges lie close together, so halving the list of edges gives a good tree.
import type { Vec } from "../vec.ts";
import { cross, neighbors, turn } from "./outline.ts";

interface Edge {
  ring: number;
  from: Vec;
  to: Vec;
}

interface Run {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
  count: number;
  edge: Edge;
  halves: [Run, Run] | null;
}

export interface Crossing {
  /** The indices of the two rings, lower first; the same twice when a ring crosses itself. */
  rings: [number, number];
  point: Vec;
}

function runOf(edges: readonly Edge[], start: number, count: number): Run {
  const edge = edges[start];
  if (count === 1) {
    const { from, to } = edge;
    const [minX, maxX] = from.x < to.x ? [from.x, to.x] : [to.x, from.x];
    const [minY, maxY] = from.y < to.y ? [from.y, to.y] : [to.y, from.y];
    return { minX, minY, maxX, maxY, count, edge, halves: null };
  }
  const a = runOf(edges, start, count >> 1);
  const b = runOf(edges, start + a.count, count - a.count);
  return {
    minX: Math.min(a.minX, b.minX),
    minY: Math.min(a.minY, b.minY),
    maxX: Math.max(a.maxX, b.maxX),
    maxY: Math.max(a.maxY, b.maxY),
    count,
    edge,
    halves: [a, b],
  };
}

function straddles(edge: Edge, line: Edge): boolean {
  return turn(line.from, line.to, edge.from) * turn(line.from, line.to, edge.to) < 0;
}

function edgesCross(a: Edge, b: Edge): Crossing | null {
  if (!straddles(a, b) || !straddles(b, a)) return null;
  const before = cross(b.from, b.to, a.from);
  const t = before / (before - cross(b.from, b.to, a.to));
  const point = { x: a.from.x + t * (a.to.x - a.from.x), y: a.from.y + t * (a.to.y - a.from.y) };
  return { rings: [Math.min(a.ring, b.ring), Math.max(a.ring, b.ring)], point };
}

function between(a: Run, b: Run): Crossing | null {
  if (a.minX > b.maxX || b.minX > a.maxX || a.minY > b.maxY || b.minY > a.maxY) return null;
  if (a.count < b.count) return between(b, a);
  return a.halves ? (between(a.halves[0], b) ?? between(a.halves[1], b)) : edgesCross(a.edge, b.edge);
}

function within({ halves }: Run): Crossing | null {
  return halves && (within(halves[0]) ?? within(halves[1]) ?? between(halves[0], halves[1]));
}

/** A place where two edges of these closed paths cross. Edges that only touch do not count. */
export function findCrossing(rings: readonly (readonly Vec[])[]): Crossing | null {
  const edges: Edge[] = [];
  rings.forEach((points, ring) => {
    for (let i = 0; i < points.length; i++) edges.push({ ring, from: points[i], to: neighbors(points, i)[1] });
  });
  return within(runOf(edges, 0, edges.length));
}
