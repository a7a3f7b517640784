// The shapes that a search of the grid and the tree has found, each once.
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { shapes } from "../state/shape";

export const found = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** For each shape, the last search that found it. */
const foundBy = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
let search = 0;

function makeRoom(): void {
  if (search === i32.MAX_VALUE) search = foundBy.count = 0;
  found.reserve(shapes.count + 1);
  foundBy.cover(shapes.count);
}

export function beginSearch(): void {
  if (foundBy.count < shapes.count || search === i32.MAX_VALUE) makeRoom();
  found.count = 0;
  search++;
}

export function note(shape: i32): void {
  found.pushIf(shape, foundBy.at(shape) !== search);
  foundBy.set(shape, search);
}

/** The order of a search depends on the grid's history; what changes the world must not. This is Shell's sort. */
export function sortFound(): void {
  for (let stride = found.count; stride > 1; ) {
    stride = (stride / 3) | 1;
    for (let i = stride; i < found.count; i++) {
      const shape = found.at(i);
      let at = i;
      for (; at >= stride && found.at(at - stride) > shape; at -= stride) found.set(at, found.at(at - stride));
      found.set(at, shape);
    }
  }
}
