import type { Piece, Shape } from "../index.ts";
import type { DrawableBody } from "./drawable.ts";
import { type Bounds, cellBlock } from "./placement.ts";

/** Cells narrower than this many CSS pixels are sampled, so that the cost follows the canvas and not the grid. */
const FINEST = 3;

/** The solid cells inside `seen`, which is in the body's frame, as one piece for each run along a row. */
export function visibleTiles(
  body: DrawableBody,
  shape: Shape & { kind: "tiles" },
  seen: Bounds,
  pixel: number,
): Piece[] {
  const { columns, rowCount, size, cells, options } = shape;
  const stride = Math.ceil((FINEST * pixel) / size);
  // Samples keep to multiples of the stride, so that they do not shimmer as the camera moves.
  const first = (offset: number): number => Math.max(0, Math.floor(offset / size / stride) * stride);
  const [iStart, jStart] = [first(seen.min.x - options.x), first(seen.min.y - options.y)];
  const iEnd = Math.min(columns, Math.ceil((seen.max.x - options.x) / size));
  const jEnd = Math.min(rowCount, Math.ceil((seen.max.y - options.y) / size));
  const solid = (i: number, j: number): boolean => body.tileAt?.(i, j) ?? cells[j * columns + i] !== 0;

  const runs: Piece[] = [];
  for (let j = jStart; j < jEnd; j += stride) {
    for (let i = iStart; i < iEnd; i += stride) {
      const start = i;
      while (i < iEnd && solid(i, j)) i += stride;
      if (i > start) runs.push(cellBlock(shape, start, j, Math.min(i, columns), Math.min(j + stride, rowCount)));
    }
  }
  return runs;
}
