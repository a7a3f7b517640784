import { positive, refuse } from "../check.ts";
import { checkOptions, optionNames, ShapeBase, type ShapeOptions } from "./shape.ts";

export type TilesOptions = Omit<ShapeOptions, "angle">;

/** `rows[j][i]` is true or non-zero where cell (i, j) is solid. A row may be a typed array. */
export type TileRows = readonly ArrayLike<boolean | number>[];

const MAX_TILE_CELLS = 100_000_000;

const NAMES = optionNames();

function rowAt(rows: TileRows, j: number): TileRows[number] {
  const row = rows[j];
  const isList = Array.isArray(row) || ArrayBuffer.isView(row);
  return isList && row.length > 0 ? row : refuse(`tiles' rows[${j}]`, "an array of 1 or more cells", row);
}

export function checkGridSize(columns: number, rowCount: number): void {
  if (columns * rowCount > MAX_TILE_CELLS) {
    throw new RangeError(`tiles must have at most ${MAX_TILE_CELLS} cells, not ${columns} by ${rowCount}`);
  }
}

function copyRow(row: TileRows[number], j: number, cells: Uint8Array): void {
  for (let i = 0, at = j * row.length; i < row.length; i++, at++) {
    const cell = row[i];
    if (typeof cell !== "boolean" && !Number.isFinite(cell)) {
      refuse(`tiles' rows[${j}][${i}]`, "a boolean or a finite number", cell);
    }
    cells[at] = +(+cell !== 0);
  }
}

export class Tiles extends ShapeBase {
  readonly kind = "tiles";
  readonly columns: number;
  readonly rowCount: number;
  readonly size: number;
  /** Row after row, 1 where solid. Only to be read: `body.setTile` changes a cell of that body's own copy. */
  readonly cells: Uint8Array;

  constructor(rows: TileRows, size: number, given?: TilesOptions) {
    super(checkOptions("tiles", given, NAMES), []);
    if (!Array.isArray(rows) || rows.length === 0) refuse("tiles' rows", "an array of 1 or more rows", rows);
    this.columns = rowAt(rows, 0).length;
    this.rowCount = rows.length;
    this.size = positive("tiles' size", size);
    checkGridSize(this.columns, this.rowCount);
    this.cells = new Uint8Array(this.columns * this.rowCount);
    for (let j = 0; j < rows.length; j++) {
      const row = rowAt(rows, j);
      if (row.length !== this.columns) refuse(`tiles' rows[${j}]`, `${this.columns} long, as rows[0] is`, row);
      copyRow(row, j, this.cells);
    }
    Object.freeze(this);
  }
}

/** A grid of squares. Cell (i, j) reaches from `(i, j) * size` to `(i + 1, j + 1) * size`. */
export function tiles(rows: TileRows, size: number, options?: TilesOptions): Tiles {
  return new Tiles(rows, size, options);
}
