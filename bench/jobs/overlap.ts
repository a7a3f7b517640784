// Measures overlap from poses alone, so that no engine marks its own work.
import type { Pose, Vec } from "carom";
import type { ShapeSpec } from "../../scenes/neutral/layout.ts";
import { toWorld } from "../engines/translate.ts";
import { largest } from "../statistics.ts";

/** The convex hull of `points`, grown by `radius`. */
interface Hull {
  readonly points: readonly Vec[];
  readonly radius: number;
}

function hullOf(shape: ShapeSpec): Hull {
  switch (shape.kind) {
    case "circle":
      return { points: [{ x: 0, y: 0 }], radius: shape.radius };
    case "capsule":
      return { points: [-0.5, 0.5].map((side) => ({ x: side * shape.length, y: 0 })), radius: shape.radius };
    case "polygon":
      return { points: shape.points, radius: 0 };
    case "box": {
      const corner = (across: number, up: number): Vec => ({
        x: shape.x + (across * shape.width) / 2,
        y: shape.y + (up * shape.height) / 2,
      });
      return { points: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], radius: 0 };
    }
  }
}

function reach({ points, radius }: Hull, x: number, y: number): number {
  return largest(points.map((point) => point.x * x + point.y * y)) + radius;
}

/** The shortest move that parts two hulls lies along an edge's normal or a line between corners. Negative if apart. */
function overlap(a: Hull, b: Hull): number {
  const axes = a.points.flatMap((from) => b.points.map((to) => ({ x: to.x - from.x, y: to.y - from.y })));
  for (const { points } of [a, b]) {
    for (const [i, from] of points.entries()) {
      const to = points[(i + 1) % points.length];
      axes.push({ x: to.y - from.y, y: from.x - to.x });
    }
  }
  let least = Infinity;
  for (const axis of [{ x: 1, y: 0 }, ...axes]) {
    const length = Math.hypot(axis.x, axis.y);
    if (length === 0) continue;
    const [x, y] = [axis.x / length, axis.y / length];
    least = Math.min(least, reach(a, x, y) + reach(b, -x, -y), reach(a, -x, -y) + reach(b, x, y));
  }
  return least;
}

/** Between any two of the shapes, in metres. */
export function deepestOverlap(placed: readonly { shape: ShapeSpec; pose: Pose }[]): number {
  const hulls = placed
    .map(({ shape, pose }) => {
      const { points, radius } = hullOf(shape);
      const hull = { points: points.map((point) => toWorld(point, pose)), radius };
      const [left, right] = [-reach(hull, -1, 0), reach(hull, 1, 0)];
      return { ...hull, left, right, bottom: -reach(hull, 0, -1), top: reach(hull, 0, 1) };
    })
    .sort((a, b) => a.left - b.left);
  let deepest = 0;
  for (const [i, a] of hulls.entries()) {
    for (let j = i + 1; j < hulls.length && hulls[j].left < a.right; j++) {
      if (hulls[j].bottom < a.top && a.bottom < hulls[j].top) deepest = Math.max(deepest, overlap(a, hulls[j]));
    }
  }
  return deepest;
}
