// Where each shape is filed: in the tree, which lasts, or loose in the grid, which is scratch and built when needed.
// Nothing that lasts may depend on the state in which a step finds the grid.
import { BLOCK_BYTES } from "../memory/block";
import { IndexSet, Ints, NONE } from "../memory/list";
import { shapes } from "../state/shape";
import { beginSearch } from "./found";
import { GRID_BYTES, Grid } from "./grid";
import { plant, searchTree, uproot } from "./tree";

export const looseSet = changetype<IndexSet>(memory.data(BLOCK_BYTES, 16));
export const grid = changetype<Grid>(memory.data(GRID_BYTES, 16));
const loose = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
let built = false;

export function discardGrid(): void {
  built = false;
}

/** Builds the grid anew. With `unmovedOnly`, the caller goes on to add the shapes that have moved. */
export function buildGrid(unmovedOnly: bool): void {
  looseSet.listInto(loose);
  grid.reset(loose);
  for (let i = 0; i < loose.count; i++) {
    if (!unmovedOnly || shapes.at(loose.at(i)).move === NONE) grid.add(loose.at(i));
  }
  built = true;
}

export function ensureGrid(): void {
  if (!built) buildGrid(false);
}

export function unfile(shape: i32): void {
  if (shapes.at(shape).leaf !== NONE) uproot(shape);
  else looseSet.remove(shape);
}

export function fileInTree(shape: i32): void {
  unfile(shape);
  plant(shape);
}

export function loosen(shape: i32): void {
  if (shapes.at(shape).leaf !== NONE) uproot(shape);
  looseSet.add(shape);
}

/** Files a shape loose after its bounds have changed outside the pair stage. */
export function fileLoose(shape: i32): void {
  loosen(shape);
  // Past this many entries, a grid made to fit would serve better.
  if (grid.entryCount > 8 * loose.count + 64) built = false;
  if (built) grid.add(shape);
}

/** Finds the shapes that may meet `bounds`. Those from the grid are of a category in `mask`. */
export function search(bounds: v128, mask: u32): void {
  ensureGrid();
  beginSearch();
  grid.search(bounds, mask);
  searchTree(bounds);
}
