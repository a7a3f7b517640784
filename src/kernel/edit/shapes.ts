// Giving a body its shapes, and taking them away.
import { cellAddress, isSolid, outlineCell } from "../geometry/tiles";
import { length } from "../maths";
import { NONE } from "../memory/list";
import { bitsOf, releaseRecord, Shared, setBits, shareRecord, takeRecord } from "../memory/shared";
import { noBounds } from "../pairs/bounds";
import { withdraw } from "../pairs/pairs";
import { Body, BodyFlag, bodies, Settings } from "../state/body";
import { draft, Material, materials, recentMaterials } from "../state/material";
import {
  cells,
  freeRuns,
  freeVertices,
  MOST_VERTICES,
  ShapeFlag,
  shapes,
  takeVertices,
  Vertex,
  vertices,
} from "../state/shape";

/** Where the library writes a piece's x, y pairs. */
const POINTS = memory.data(16 * MOST_VERTICES, 16);

export function pointsAddress(): usize {
  return POINTS;
}

/** Turns the points that the library has written into vertices. */
export function readPoints(to: Vertex, count: i32): void {
  for (let i = 0; i < count; i++) {
    const point = POINTS + 16 * i;
    const next = i + 1 === count ? POINTS : point + 16;
    const dx = load<f64>(next) - load<f64>(point);
    const dy = load<f64>(next, 8) - load<f64>(point, 8);
    const edge = count > 1 ? length(dx, dy) : 1;
    to.plus(i).set(v128.load(point), f64x2(dy / edge, -dx / edge));
  }
}

const PLAIN = changetype<Material>(memory.data(offsetof<Material>(), 16));

/** Shares the material that has `fields` from `own`, and the rest from `inherited`. */
function shareMixed(fields: u32, own: Material, inherited: Material): i32 {
  const index = takeRecord(materials);
  for (let at = offsetof<Shared>(); at < offsetof<Material>(); at += 8) {
    setBits(materials.at(index), at, bitsOf(select(own, inherited, fields & (1 << (<u32>(at >> 3)))), at));
  }
  return shareRecord(materials, recentMaterials, index);
}

/** Adds the piece that the library has written, with the fields of the draft material that are its own. */
export function addShape(bodyIndex: i32, count: i32, radius: f64, source: i32, ownFields: u32): i32 {
  // Room first, so that no shape is left half made.
  freeRuns.cover(MOST_VERTICES + 1);
  vertices.reserve(vertices.count + count);
  const material = ownFields === 0 ? NONE : shareMixed(ownFields, draft, PLAIN);
  const index = shapes.take();
  const shape = shapes.at(index);
  const body = bodies.at(bodyIndex);
  shape.next = body.firstShape;
  body.firstShape = index;
  shape.body = bodyIndex;
  shape.leaf = shape.move = NONE;
  shape.bounds = noBounds();
  shape.flags = ShapeFlag.Alive;
  shape.radius = radius;
  shape.source = source;
  shape.ownFields = ownFields;
  shape.vertexCount = count;
  shape.firstVertex = takeVertices(count);
  readPoints(vertices.at(shape.firstVertex), count);
  shape.material = material;
  return index;
}

function chunksOf(columns: i32, rows: i32): i32 {
  return (columns * rows + 15) >> 4;
}

/** Makes a shape of four points into tiles. Returns the address for its cells. */
export function makeTiles(index: i32, columns: i32, rows: i32, cellSize: f64): usize {
  const shape = shapes.at(index);
  shape.flags |= ShapeFlag.Tiles;
  shape.columns = columns;
  shape.rows = rows;
  shape.cellSize = cellSize;
  shape.firstCell = cells.count;
  cells.resize(cells.count + chunksOf(columns, rows));
  v128.store(changetype<usize>(cells.at(cells.count - 1)), i32x4.splat(0));
  return cellAddress(shape, 0);
}

function freeCells(first: i32, count: i32): void {
  const start = changetype<usize>(cells.at(first));
  memory.copy(start, start + 16 * count, 16 * (cells.count - first - count));
  cells.count -= count;
  for (let i = 0; i < shapes.count; i++) {
    if (shapes.at(i).is(ShapeFlag.Tiles) && shapes.at(i).firstCell > first) shapes.at(i).firstCell -= count;
  }
}

/** Removes the body's shapes that have any of `flags`. They must have no contacts. */
export function removeShapes(body: Body, flags: u32): void {
  let link = changetype<usize>(body) + offsetof<Body>("firstShape");
  for (let index = load<i32>(link); index !== NONE; index = load<i32>(link)) {
    const shape = shapes.at(index);
    if (!shape.is(flags)) {
      link = changetype<usize>(shape);
      continue;
    }
    store<i32>(link, shape.next);
    withdraw(index);
    freeVertices(shape.firstVertex, shape.vertexCount);
    if (shape.is(ShapeFlag.Tiles)) freeCells(shape.firstCell, chunksOf(shape.columns, shape.rows));
    releaseRecord(materials, shape.material);
    shape.flags = 0;
    shapes.free(index);
  }
}

function addRun(tilesIndex: i32, cell: i32, width: i32): void {
  const tiles = shapes.at(tilesIndex);
  const outline = outlineCell(tiles, cell, width);
  for (let i = 0; i < 4; i++) v128.store(POINTS + 16 * i, outline.plus(i).point);
  if (tiles.ownFields !== 0)
    memory.copy(changetype<usize>(draft), changetype<usize>(materials.at(tiles.material)), offsetof<Material>());
  const index = addShape(tiles.body, 4, 0, tiles.source, tiles.ownFields);
  shapes.at(index).flags |= ShapeFlag.TileRun;
}

/** Contacts by the cell need tiles that stand still. On a body that can move, each run of solid cells is a box. */
export function addTileRuns(body: Body): void {
  for (let index = body.firstShape; index !== NONE; index = shapes.at(index).next) {
    if (!shapes.at(index).is(ShapeFlag.Tiles)) continue;
    withdraw(index);
    shapes.at(index).bounds = noBounds();
    const columns = shapes.at(index).columns;
    let width = 0;
    for (let cell = 0, count = columns * shapes.at(index).rows; cell < count; cell++) {
      const solid = isSolid(shapes.at(index), cell);
      width += <i32>solid;
      if (width === 0 || (solid && (cell + 1) % columns !== 0)) continue;
      addRun(index, cell + <i32>solid - width, width);
      width = 0;
    }
  }
}

/** Passes the body's material on to its shapes, but for the fields that are their own. */
export function dress(body: Body, own: Settings): void {
  let compound = shapes.at(body.firstShape).next !== NONE;
  for (let index = body.firstShape; index !== NONE; index = shapes.at(index).next) {
    const shape = shapes.at(index);
    const old = shape.material;
    // The old record must not move while the new one is made from it.
    materials.reserve(materials.count + 1);
    shape.material = shareMixed(shape.ownFields, old === NONE ? PLAIN : materials.at(old), own);
    releaseRecord(materials, old);
    const material = materials.at(shape.material);
    shape.category = <u32>(<i64>material.category);
    shape.mask = <u32>(<i64>material.mask);
    shape.flags =
      (shape.flags & ~(ShapeFlag.Sensor | ShapeFlag.OneWay)) |
      (material.sensor ? ShapeFlag.Sensor : 0) |
      (material.oneWayX !== 0 || material.oneWayY !== 0 ? ShapeFlag.OneWay : 0);
    compound = compound || shape.is(ShapeFlag.Tiles);
  }
  body.flags = (body.flags & ~BodyFlag.Compound) | (compound ? BodyFlag.Compound : 0);
}
