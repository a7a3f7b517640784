import type { Vec } from "../vec.ts";

export function dot(a: Vec, b: Vec): number {
  return a.x * b.x + a.y * b.y;
}

export function scaled({ x, y }: Vec, factor: number): Vec {
  return { x: x * factor, y: y * factor };
}

/** `from + along * distance`. */
export function moved(from: Vec, along: Vec, distance: number): Vec {
  return { x: from.x + along.x * distance, y: from.y + along.y * distance };
}

/** The direction along a surface with this normal that is nearest to `toward`. */
export function tangent(normal: Vec, toward: Vec): Vec {
  const along = { x: normal.y, y: -normal.x };
  return dot(along, toward) < 0 ? scaled(along, -1) : along;
}
