import type { Vec, World } from "carom";
import { BORDER, type Level } from "./levels.ts";
import { CATEGORY, SQUARE_PROBE, WALLS } from "./stage.ts";

export function addWalls(world: World, level: Level): void {
  for (const { kind, x, y, angle, shapes } of [...BORDER, ...level.walls]) {
    world.add({ type: "static", shape: shapes, x, y, angle, friction: 0, category: CATEGORY[kind] });
  }
}

/** Whether a square centred here is clear of every wall. */
export function squareFits(world: World, { x, y }: Vec): boolean {
  return world.queryShape(SQUARE_PROBE, { x, y, angle: 0 }, { mask: WALLS }).length === 0;
}
