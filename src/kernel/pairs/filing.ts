// Where each shape is filed: in the tree, which lasts, or loose in the grid, which is scratch and built when needed.
// Nothing that lasts may depend on the state in which a step finds the grid.
import { BLOCK_BYTES } from "../memory/block";
import { IndexSet } from "../memory/index-set";
import { Ints, NONE } from "../memory/list";
import { shapes } from "../state/shape";
import { world } from "../state/world";
import { beginSearch, found } from "./found";
import { GRID_BYTES, Grid } from "./grid";
import { nodes, plant, searchTree, uproot } from "./tree";

export const looseSet = changetype<IndexSet>(memory.data(BLOCK_BYTES, 16));
export const grid = changetype<Grid>(memory.data(GRID_BYTES, 16));
const loose = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** Once it has listed this many shapes, so many of its entries are old that a new grid serves better. 0 if there is none. */
let worn = 0;
/** Whether the grid lists the tree's shapes too, so that a search need not try the tree. */
export let listsTree = false;

export function discardGrid(): void {
  worn = 0;
}

/** With `unmovedOnly`, the caller goes on to add the shapes that have moved. */
function buildGrid(unmovedOnly: bool): void {
  looseSet.listInto(loose);
  grid.reset(loose);
  // A search of the tree costs several of the grid, so with more loose shapes than it has, the grid takes them in.
  listsTree = nodes.count <= loose.count;
  beginSearch();
  if (listsTree && world.root !== NONE) searchTree(nodes.at(world.root).bounds);
  for (let i = 0; i < loose.count; i++) {
    found.pushIf(loose.at(i), !unmovedOnly || shapes.at(loose.at(i)).move === NONE);
  }
  for (let i = 0; i < found.count; i++) grid.add(found.at(i));
  worn = 2 * loose.count + (listsTree ? nodes.count >> 1 : 0) - (loose.count >> 2) + 8;
}

export function ensureGrid(): void {
  if (worn === 0) buildGrid(false);
}

/** Call before `count` shapes that have moved go through `searchAndFile`. */
export function expectMoves(count: i32): void {
  if (grid.shapeCount + count >= worn) buildGrid(true);
}

/** Finds the filed shapes whose bounds may meet those of `shape`, and lists it in the grid if it belongs there. */
export function searchAndFile(index: i32): void {
  const shape = shapes.at(index);
  beginSearch();
  if (shape.leaf === NONE) grid.searchAndAdd(index);
  else grid.search(shape.bounds, shape.mask);
  if (!listsTree) searchTree(shape.bounds);
}

export function unfile(shape: i32): void {
  if (shapes.at(shape).leaf !== NONE) uproot(shape);
  else looseSet.remove(shape);
}

function addToGrid(shape: i32): void {
  if (grid.shapeCount >= worn) discardGrid();
  else grid.add(shape);
}

export function fileInTree(shape: i32): void {
  unfile(shape);
  plant(shape);
  if (listsTree) addToGrid(shape);
}

export function loosen(shape: i32): void {
  if (shapes.at(shape).leaf !== NONE) uproot(shape);
  looseSet.add(shape);
}

/** Files a shape loose after its bounds have changed outside the pair stage. */
export function fileLoose(shape: i32): void {
  loosen(shape);
  addToGrid(shape);
}

/** Finds the shapes that may meet `bounds`. Those from the grid are of a category in `mask`. */
export function search(bounds: v128, mask: u32): void {
  ensureGrid();
  beginSearch();
  grid.search(bounds, mask);
  if (!listsTree) searchTree(bounds);
}
