// Where each shape is filed: in the tree, which lasts, or loose in the grid, which is scratch and built when needed.
// Nothing that lasts may depend on the state in which a step finds the grid.
import { BLOCK_BYTES } from "../memory/block";
import { IndexSet, Ints, NONE } from "../memory/list";
import { shapes } from "../state/shape";
import { world } from "../state/world";
import { beginSearch, found } from "./found";
import { GRID_BYTES, Grid } from "./grid";
import { nodes, plant, searchTree, uproot } from "./tree";

export const looseSet = changetype<IndexSet>(memory.data(BLOCK_BYTES, 16));
export const grid = changetype<Grid>(memory.data(GRID_BYTES, 16));
const loose = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
let built = false;
/** Whether the grid lists the tree's shapes too, so that pairing need not search the tree. */
let listsTree = false;
/** The most shapes too large for its cells that the grid takes from the tree. */
const MOST_OVERSIZE = 8;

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
  listsTree = false;
}

/** A search of the tree costs several of the grid, so with more movers than it has shapes, the grid takes them in. */
export function listTreeInGrid(movers: i32): void {
  if (world.root === NONE || nodes.count > movers) return;
  beginSearch();
  searchTree(nodes.at(world.root).bounds);
  let oversize = 0;
  for (let i = 0; i < found.count; i++) oversize += <i32>grid.isOversize(shapes.at(found.at(i)).bounds);
  listsTree = oversize <= MOST_OVERSIZE;
  for (let i = 0; listsTree && i < found.count; i++) grid.add(found.at(i));
}

/** Finds the filed shapes whose bounds may meet those of `shape`, then files it: loose, or else in the tree. */
export function searchAndFile(shape: i32, staysLoose: bool): void {
  const bounds = shapes.at(shape).bounds;
  beginSearch();
  if (staysLoose || listsTree) grid.searchAndAdd(shape);
  else grid.search(bounds, shapes.at(shape).mask);
  if (!listsTree) searchTree(bounds);
  if (!staysLoose) fileInTree(shape);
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
