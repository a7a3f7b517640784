// A tile layer's bodies. Tiles that are tagged alike share one, and those that fill their cells share one grid.
import { box, type Shape, tiles } from "../shapes/index.ts";
import { type Affine, apply, IDENTITY, linear, sequence, shift } from "./affine.ts";
import { type Chunk, forEachCell } from "./cells.ts";
import { MAX_CELLS, MAX_SHAPES } from "./limits.ts";
import { bodyOptionsOf } from "./properties.ts";
import { fitTile, isSolid, type PlacedTile, shapesOfTile, type TileFinder } from "./tilesets.ts";
import type { TiledBody, TiledLayer, TiledTagged } from "./types.ts";

/** What the layers of one map share. */
export interface Sheet {
  /** Of a cell, in pixels. */
  readonly width: number;
  readonly height: number;
  readonly findTile: TileFinder;
  /** What has been used of the limits. */
  readonly used: { gridCells: number; shapes: number };
}

/** A body in the making. */
interface Batch extends TiledTagged {
  readonly shapes: Shape[];
  /** The bounds of its full cells, as columns and rows; `right` and `bottom` are inside. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** From the top down, within those bounds. */
  rows: Uint8Array[];
}

/** What a tile adds to its body in each cell where it lies. */
interface Stamp {
  readonly batch: Batch;
  readonly placed: PlacedTile;
  /** From its image to pixels from the cell's top left. */
  readonly inCell: Affine;
  readonly fillsCell: boolean;
}

function stampOf(placed: PlacedTile, batch: Batch, sheet: Sheet): Stamp {
  const { width, height } = placed.tileset.tilerendersize === "grid" ? sheet : placed;
  const inCell = sequence(fitTile(placed, width, height), shift(0, sheet.height - height));
  const [shape, ...others] = shapesOfTile(placed, inCell, IDENTITY);
  const plain = others.length === 0 && !placed.figures[0]?.properties?.length && shape?.options.radius === 0;
  const corners = plain && shape.pieces.length === 1 ? shape.pieces[0].points : [];
  const fillsCell =
    corners.length === 4 &&
    corners.every(({ x, y }) => (x === 0 || x === sheet.width) && (y === 0 || y === sheet.height));
  return { batch, placed, inCell, fillsCell };
}

function spend(sheet: Sheet, gridCells: number, shapes: number): void {
  const { used } = sheet;
  used.gridCells += gridCells;
  used.shapes += shapes;
  if (used.gridCells > MAX_CELLS)
    throw new RangeError(`the map's solid tiles are spread over more than ${MAX_CELLS} cells`);
  if (used.shapes > MAX_SHAPES)
    throw new RangeError(`the map's tiles need more than ${MAX_SHAPES} shapes of their own`);
}

/** A grid if the cells are square, and otherwise a box for each run of cells in a row. */
function gridShapes({ left, top, bottom, rows }: Batch, sheet: Sheet, toBody: Affine): Shape[] {
  if (rows.length === 0) return [];
  const { width, height } = sheet;
  const [scale, , , scaleY] = toBody;
  if (width === height) {
    const corner = apply(toBody, { x: left * width, y: (scaleY > 0 ? top : bottom + 1) * height });
    return [tiles(scaleY > 0 ? rows : rows.toReversed(), width * scale, corner)];
  }
  return rows.flatMap((row, j) => {
    const runs: Shape[] = [];
    for (let start = row.indexOf(1), end = start; start >= 0; start = row.indexOf(1, end), end = start) {
      while (row[end]) end++;
      spend(sheet, 0, 1);
      const centre = apply(toBody, { x: (left + (start + end) / 2) * width, y: (top + j + 0.5) * height });
      runs.push(box((end - start) * width * scale, height * scale, centre));
    }
    return runs;
  });
}

export function tileLayerBodies(
  layer: TiledLayer,
  chunks: readonly Chunk[],
  sheet: Sheet,
  toWorld: Affine,
): TiledBody[] {
  const batches = new Map<string, Batch>();
  const stamps = new Map<number, Stamp | null>();

  const makeStamp = (gid: number): Stamp | null => {
    const placed = sheet.findTile(gid);
    const { className, properties: own } = placed.tile;
    if (!isSolid(placed, layer)) return null;
    const properties = { ...layer.properties, ...own };
    const key = JSON.stringify([className, Object.entries(properties).sort()]);
    const empty = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity, shapes: [], rows: [] };
    const batch = batches.get(key) ?? { className, properties, ...empty };
    batches.set(key, batch);
    return stampOf(placed, batch, sheet);
  };

  // The first pass only measures, so that a map past the limits is refused before anything is built.
  forEachCell(chunks, (gid, column, row) => {
    if (!stamps.has(gid)) stamps.set(gid, makeStamp(gid));
    const stamp = stamps.get(gid);
    if (!stamp) return;
    if (!stamp.fillsCell) return spend(sheet, 0, stamp.placed.figures.length || 1);
    const { batch } = stamp;
    batch.left = Math.min(batch.left, column);
    batch.right = Math.max(batch.right, column);
    batch.top = Math.min(batch.top, row);
    batch.bottom = Math.max(batch.bottom, row);
  });
  for (const batch of batches.values()) {
    const [columns, rows] = [batch.right - batch.left + 1, batch.bottom - batch.top + 1].map((n) => Math.max(0, n));
    spend(sheet, columns * rows, 0);
    batch.rows = Array.from({ length: rows }, () => new Uint8Array(columns));
  }

  const toBody = linear(toWorld);
  forEachCell(chunks, (gid, column, row) => {
    const stamp = stamps.get(gid);
    if (!stamp) return;
    const { batch, placed, inCell } = stamp;
    if (stamp.fillsCell) batch.rows[row - batch.top][column - batch.left] = 1;
    else
      batch.shapes.push(
        ...shapesOfTile(placed, sequence(inCell, shift(column * sheet.width, row * sheet.height), toBody), toWorld),
      );
  });

  return [...batches.values()].flatMap((batch) => {
    const { className, properties } = batch;
    const shape = [...gridShapes(batch, sheet, toBody), ...batch.shapes];
    const options = { ...bodyOptionsOf(properties, toWorld), shape, ...apply(toWorld, { x: 0, y: 0 }) };
    return shape.length === 0 ? [] : { className, properties, layer, object: null, options };
  });
}
