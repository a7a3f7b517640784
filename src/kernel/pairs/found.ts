// The shapes that a search of the grid and the tree has found, each once.
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { shapes } from "../state/shape";

export const found = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** For each shape, the last search that found it. */
const foundBy = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
let search = 0;

export function beginSearch(): void {
  found.count = 0;
  if (search === i32.MAX_VALUE) {
    search = 0;
    foundBy.count = 0;
  }
  search++;
  foundBy.cover(shapes.count);
}

export function note(shape: i32): void {
  if (foundBy.at(shape) === search) return;
  foundBy.set(shape, search);
  found.push(shape);
}

/** The order of a search depends on the grid's history; what changes the world must not. */
export function sortFound(): void {
  for (let i = 1; i < found.count; i++) {
    const shape = found.at(i);
    let at = i;
    for (; at > 0 && found.at(at - 1) > shape; at--) found.set(at, found.at(at - 1));
    found.set(at, shape);
  }
}
