// Parts of a layout in the forms that the peers take.
import type { Pose, Vec } from "carom";
import type { BodySpec, TileSpec } from "../../scenes/neutral/layout.ts";
import { wall } from "../../scenes/neutral/layout.ts";

export function toLocal(point: Vec, { x, y, angle }: Pose): Vec {
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  return { x: cosine * (point.x - x) + sine * (point.y - y), y: cosine * (point.y - y) - sine * (point.x - x) };
}

export function toWorld(point: Vec, { x, y, angle }: Pose): Vec {
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + cosine * point.x - sine * point.y, y: y + sine * point.x + cosine * point.y };
}

/** Covers the solid cells with few, large boxes, as a careful user of an engine without tiles would. */
export function mergeTiles({ rows, size }: TileSpec): BodySpec[] {
  const left = rows.map((row) => [...row]);
  const walls: BodySpec[] = [];
  for (const [j, row] of left.entries()) {
    for (let i = row.indexOf(true); i >= 0; i = row.indexOf(true, i)) {
      let [right, top] = [i, j];
      while (row[right]) right++;
      while (left[top]?.slice(i, right).every(Boolean)) left[top++].fill(false, i, right);
      walls.push(wall(((i + right) / 2) * size, ((j + top) / 2) * size, (right - i) * size, (top - j) * size));
    }
  }
  return walls;
}
