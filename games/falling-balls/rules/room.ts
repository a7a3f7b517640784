// The Lab's stage, and where its balls start.
import { type Body, box, type Vec, type World } from "carom";
import { ROOM } from "./balls.ts";
import type { Settings } from "./settings.ts";

export const LAB = { width: 1000, height: 520, ground: 490, plankTop: 220, plankEnd: 420, plankThickness: 14 };
const WALL = 100;
/** A ball's cell, over the largest ball's diameter. */
const SPACING = 1.04;

/** Adds the plank, the ceiling, the walls and the ground, and returns the ground. */
export function buildRoom<Data>(world: World<Data>): Body<Data> {
  const { width, ground, plankTop, plankEnd, plankThickness } = LAB;
  const slab = (left: number, top: number, right: number, bottom: number): Body<Data> =>
    world.add({
      type: "static",
      shape: box(right - left, bottom - top),
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      category: ROOM,
    });
  slab(-WALL, plankTop, plankEnd, plankTop + plankThickness);
  slab(-WALL, -WALL, width + WALL, 0);
  slab(-WALL, -WALL, 0, ground + WALL);
  slab(width, -WALL, width + WALL, ground + WALL);
  return slab(-WALL, ground, width + WALL, ground + WALL);
}

export interface Layout {
  /** What the radii are multiplied by, so that all the balls fit above the plank's level. */
  readonly scale: number;
  /** The point that a ball stands on. Ball 0 is the one nearest the plank's end. */
  foot(ball: number): Vec;
}

export function layOut({ count, largest }: Settings): Layout {
  const holds = (length: number, cell: number): boolean =>
    Math.floor(length / cell) * Math.floor(LAB.plankTop / cell) >= count;
  const full = 2 * largest * SPACING;
  let cell = full;
  while (!holds(LAB.width, cell)) cell *= 0.99;
  const onPlank = Math.floor(LAB.plankEnd / cell);
  const columns = holds(LAB.plankEnd, cell) ? onPlank : Math.floor(LAB.width / cell);
  return {
    scale: cell / full,
    foot(ball: number): Vec {
      const place = ball % columns;
      const column = place < onPlank ? onPlank - 1 - place : place;
      return { x: (column + 0.5) * cell, y: LAB.plankTop - Math.floor(ball / columns) * cell };
    },
  };
}
