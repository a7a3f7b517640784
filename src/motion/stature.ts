// A character's measurements, taken from its shape.
import { cos, sin } from "../maths.ts";
import { box, capsule, type Shape } from "../shapes/index.ts";
import type { Vec } from "../vec.ts";
import { dot } from "./vectors.ts";

/** As a share of the shape's least width: well above the overlap of a resting body, and too thin to see. */
const SKIN = 0.01;

/** How far a convex shape reaches below its body's origin. */
export function depthOf(shape: Shape, angle: number, up: Vec): number {
  const [c, s] = [cos(angle), sin(angle)];
  const down = { x: -c * up.x - s * up.y, y: s * up.x - c * up.y };
  const [{ points, radius }] = shape.pieces;
  return radius + Math.max(...points.map((point) => dot(point, down)));
}

/** The shape with a thin skin taken off all round. */
export function skinned(shape: Shape): { probe: Shape; skin: number } {
  if (shape.kind !== "box" && shape.kind !== "capsule" && shape.kind !== "circle") {
    throw new TypeError(`a Character's first solid shape must be a box, capsule or circle, not ${shape.kind}`);
  }
  const { x, y, angle, radius } = shape.options;
  if (shape.kind === "box") {
    const skin = SKIN * Math.min(shape.width, shape.height);
    const [width, height] = [shape.width - 2 * skin, shape.height - 2 * skin];
    return { probe: box(width, height, { x, y, angle, radius: Math.max(0, radius - skin) }), skin };
  }
  const skin = SKIN * 2 * shape.radius;
  const length = shape.kind === "capsule" ? shape.length : 0;
  return { probe: capsule(length, shape.radius - skin, { x, y, angle }), skin };
}
