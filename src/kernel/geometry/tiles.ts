// The cells of a grid of tiles. A cell is named by its row times the columns plus its column.
import { clamp, pair } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { maxX, maxY, minX, minY } from "../pairs/bounds";
import { bodies } from "../state/body";
import { cells, Shape, Vertex, vertices } from "../state/shape";

const outline = changetype<Vertex>(memory.data(4 * offsetof<Vertex>(), 16));

export function cellAddress(tiles: Shape, cell: i32): usize {
  return changetype<usize>(cells.at(tiles.firstCell)) + <usize>cell;
}

export function isSolid(tiles: Shape, cell: i32): bool {
  return load<u8>(cellAddress(tiles, cell)) !== 0;
}

/** Whether solid cells cover all four of its sides, so that nothing can reach it. */
export function isBuried(tiles: Shape, cell: i32): bool {
  const columns = tiles.columns;
  const row = cell / columns;
  const column = cell - row * columns;
  if (row === 0 || column === 0 || row === tiles.rows - 1 || column === columns - 1) return false;
  return (
    isSolid(tiles, cell - 1) &&
    isSolid(tiles, cell + 1) &&
    isSolid(tiles, cell - columns) &&
    isSolid(tiles, cell + columns)
  );
}

/** The four vertices of `width` cells in a row, good until the next call. */
export function outlineCell(tiles: Shape, cell: i32, width: i32 = 1): Vertex {
  const corner = vertices.at(tiles.firstVertex);
  const row = cell / tiles.columns;
  const column = cell - row * tiles.columns;
  const left = corner.x + column * tiles.cellSize;
  const right = corner.x + (column + width) * tiles.cellSize;
  const low = corner.y + row * tiles.cellSize;
  const high = corner.y + (row + 1) * tiles.cellSize;
  outline.set(pair(left, low), corner.normal);
  outline.plus(1).set(pair(right, low), corner.plus(1).normal);
  outline.plus(2).set(pair(right, high), corner.plus(2).normal);
  outline.plus(3).set(pair(left, high), corner.plus(3).normal);
  return outline;
}

/** The first column and row under `bounds`, then the last; a first past the last if there is none. */
export function cellsUnder(tiles: Shape, bounds: v128): v128 {
  if (minX(bounds) > maxX(bounds)) return i32x4(0, 0, -1, -1);
  const body = bodies.at(tiles.body);
  const corner = vertices.at(tiles.firstVertex);
  const dx = 0.5 * (minX(bounds) + maxX(bounds)) - body.x;
  const dy = 0.5 * (minY(bounds) + maxY(bounds)) - body.y;
  const halfWidth = 0.5 * (maxX(bounds) - minX(bounds));
  const halfHeight = 0.5 * (maxY(bounds) - minY(bounds));
  const x = body.cos * dx + body.sin * dy - corner.x;
  const y = body.cos * dy - body.sin * dx - corner.y;
  const reachX = abs(body.cos) * halfWidth + abs(body.sin) * halfHeight;
  const reachY = abs(body.sin) * halfWidth + abs(body.cos) * halfHeight;
  const scale = 1 / tiles.cellSize;
  return i32x4(
    <i32>clamp(floor((x - reachX) * scale), 0, tiles.columns),
    <i32>clamp(floor((y - reachY) * scale), 0, tiles.rows),
    <i32>clamp(floor((x + reachX) * scale), -1, tiles.columns - 1),
    <i32>clamp(floor((y + reachY) * scale), -1, tiles.rows - 1),
  );
}

export function rangeHas(range: v128, tiles: Shape, cell: i32): bool {
  const row = cell / tiles.columns;
  const column = cell - row * tiles.columns;
  const first = i32x4(column, row, i32x4.extract_lane(range, 2), i32x4.extract_lane(range, 3));
  const last = i32x4(i32x4.extract_lane(range, 0), i32x4.extract_lane(range, 1), column, row);
  return i32x4.all_true(i32x4.ge_s(first, last));
}

/** Scratch: the result of `findCells`. */
export const foundCells = changetype<Ints>(memory.data(BLOCK_BYTES, 16));

/** Lists the solid cells under `bounds`. */
export function findCells(tiles: Shape, bounds: v128): void {
  const range = cellsUnder(tiles, bounds);
  foundCells.count = 0;
  for (let row = i32x4.extract_lane(range, 1); row <= i32x4.extract_lane(range, 3); row++) {
    for (let column = i32x4.extract_lane(range, 0); column <= i32x4.extract_lane(range, 2); column++) {
      const cell = row * tiles.columns + column;
      if (isSolid(tiles, cell)) foundCells.push(cell);
    }
  }
}
