// The cells of a grid of tiles. A cell is named by its row times the columns plus its column.
import { pair, turned } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { maxX, minX } from "../pairs/bounds";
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
  const low = f64x2.promote_low_f32x4(bounds);
  const negatedHigh = f64x2.promote_low_f32x4(v128.shuffle<f64>(bounds, bounds, 1, 0));
  const half = f64x2.splat(0.5);
  const offset = f64x2.sub(f64x2.mul(f64x2.sub(low, negatedHigh), half), pair(body.x, body.y));
  const centre = f64x2.sub(turned(offset, body.cos, -body.sin), vertices.at(tiles.firstVertex).point);
  const sides = f64x2.add(low, negatedHigh);
  const across = f64x2.mul(v128.shuffle<f64>(sides, sides, 1, 0), f64x2.splat(-0.5 * abs(body.sin)));
  const reach = f64x2.add(f64x2.mul(sides, f64x2.splat(-0.5 * abs(body.cos))), across);
  const scale = f64x2.splat(1 / tiles.cellSize);
  const first = i32x4.trunc_sat_f64x2_s_zero(f64x2.floor(f64x2.mul(f64x2.sub(centre, reach), scale)));
  const last = i32x4.trunc_sat_f64x2_s_zero(f64x2.floor(f64x2.mul(f64x2.add(centre, reach), scale)));
  const counts = i64x2.splat(<i64>tiles.columns | ((<i64>tiles.rows) << 32));
  const lowest = i32x4(0, 0, -1, -1);
  return i32x4.min_s(i32x4.max_s(v128.shuffle<f64>(first, last, 0, 2), lowest), i32x4.add(counts, lowest));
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
