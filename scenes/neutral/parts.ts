// Pieces that several layouts share.
import { cos, sin } from "carom";
import { type BodySpec, place, rectangle, type ShapeSpec, wall } from "./layout.ts";

export type Random = () => number;

/** Numbers from 0 up to 1, by the linear congruential generator of Numerical Recipes. */
export function seeded(stream: number, seed: number): Random {
  let state = (stream + Math.imul(seed, 0x9e3779b9)) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 0x100000000;
  };
}

export function randomVelocity(random: Random, speed: number): { vx: number; vy: number } {
  const heading = random() * 2 * Math.PI;
  return { vx: speed * cos(heading), vy: speed * sin(heading) };
}

/** A count multiplied by a variant's size, or by its root for one side of a square. */
export function scaled(count: number, factor: number): number {
  return Math.max(1, Math.round(count * factor));
}

/** Four walls round a square whose inside reaches `half` from the origin. */
export function room(half: number, thickness: number, material?: Partial<BodySpec>): BodySpec[] {
  const middle = half + thickness / 2;
  const length = 2 * (half + thickness);
  return [
    wall(0, -middle, length, thickness, material),
    wall(0, middle, length, thickness, material),
    wall(-middle, 0, thickness, length, material),
    wall(middle, 0, thickness, length, material),
  ];
}

/** A floor at y = 0 and two sides, `half` from the origin. */
export function bin(half: number, height: number, material?: Partial<BodySpec>): BodySpec[] {
  return [
    wall(0, -0.5, 2 * half + 2, 1, material),
    wall(-half - 0.5, height / 2, 1, height, material),
    wall(half + 0.5, height / 2, 1, height, material),
  ];
}

/** A hollow square at the origin that turns at 25° a second. Its inside reaches `half`. */
export function drum(half: number): BodySpec {
  const middle = half + 0.5;
  const length = 2 * half + 2;
  const sides = [
    ...rectangle(length, 1, 0, -middle),
    ...rectangle(length, 1, 0, middle),
    ...rectangle(1, length, -middle, 0),
    ...rectangle(1, length, middle, 0),
  ];
  return place(sides, 0, 0, { type: "kinematic", spin: (25 * Math.PI) / 180 });
}

/** `count` copies of a shape in a square grid about the origin. */
export function grid(shapes: readonly ShapeSpec[], count: number, spacing: number): BodySpec[] {
  const columns = Math.ceil(Math.sqrt(count));
  const middle = (columns - 1) / 2;
  return Array.from({ length: count }, (_, i) =>
    place(shapes, ((i % columns) - middle) * spacing, (Math.floor(i / columns) - middle) * spacing),
  );
}

export function regularPolygon(sides: number, radius: number): ShapeSpec[] {
  const points = Array.from({ length: sides }, (_, i) => {
    const angle = (2 * Math.PI * i) / sides;
    return { x: radius * cos(angle), y: radius * sin(angle) };
  });
  return [{ kind: "polygon", points }];
}
