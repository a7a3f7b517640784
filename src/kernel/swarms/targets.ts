// The shapes that a member may hit. A large swarm repays a grid of all of them, static ones too.
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { minX } from "../pairs/bounds";
import { search } from "../pairs/filing";
import { beginSearch } from "../pairs/found";
import { GRID_BYTES, Grid } from "../pairs/grid";
import { ShapeFlag, shapes } from "../state/shape";

const targets = changetype<Grid>(memory.data(GRID_BYTES, 16));
const listed = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** In parts of a cell: most members fly less than this in a slice. */
const LEAD = 64;
let gridded = false;

export function prepareTargets(members: i32): void {
  gridded = members > shapes.count;
  if (!gridded) return;
  listed.count = 0;
  for (let i = 0; i < shapes.count; i++) {
    const shape = shapes.at(i);
    if (shape.is(ShapeFlag.Alive) && !shape.is(ShapeFlag.Sensor) && minX(shape.bounds) < Infinity) listed.push(i);
  }
  targets.reset(listed);
  for (let i = 0; i < listed.count; i++) targets.add(listed.at(i), LEAD);
}

export function findTargets(bounds: v128, mask: u32): void {
  if (gridded) {
    beginSearch();
    targets.searchLed(bounds, mask, LEAD);
  } else search(bounds, mask);
}
