// Reading and changing single tiles.
import { cellAddress, outlineCell } from "../geometry/tiles";
import { first, second, turned } from "../maths";
import { boundsOfSweep } from "../pairs/bounds";
import { search } from "../pairs/filing";
import { found, sortFound } from "../pairs/found";
import { pairAnew } from "../pairs/pairs";
import { isWanted } from "../queries/probe";
import { wakeBody } from "../sleep/wake";
import { BodyFlag, bodies } from "../state/body";
import { ShapeFlag, shapes } from "../state/shape";
import { rebuildBody } from "./bodies";

function tilesOf(body: i32, source: i32): i32 {
  let index = bodies.at(body).firstShape;
  while (!shapes.at(index).is(ShapeFlag.Tiles) || shapes.at(index).source !== source) index = shapes.at(index).next;
  return index;
}

/** Of the tiles that are the body's shape number `source`. */
export function cellsAddress(body: i32, source: i32): usize {
  return cellAddress(shapes.at(tilesOf(body, source)), 0);
}

/** Whatever is near the cell, or the neighbours that it buries or lays bare, is paired anew. */
export function tileChanged(index: i32, source: i32, cell: i32): void {
  const body = bodies.at(index);
  if (!body.is(BodyFlag.Static)) {
    rebuildBody(index);
    return;
  }
  const tiles = shapes.at(tilesOf(index, source));
  const outline = outlineCell(tiles, cell);
  const centre = turned(
    f64x2.mul(f64x2.add(outline.point, outline.plus(2).point), f64x2.splat(0.5)),
    body.cos,
    body.sin,
  );
  const near = boundsOfSweep(body.x + first(centre), body.y + second(centre), 0, 0, 2.2 * tiles.cellSize);
  search(near, -1);
  sortFound();
  for (let i = 0; i < found.count; i++) {
    const shape = shapes.at(found.at(i));
    if (!isWanted(shape, near, -1) || bodies.at(shape.body).is(BodyFlag.Static)) continue;
    wakeBody(shape.body);
    pairAnew(bodies.at(shape.body));
  }
}
