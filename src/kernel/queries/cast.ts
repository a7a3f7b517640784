// Sweeps the probe along a line. The line is taken a stretch at a time, so that a near hit ends the search early.
import { letsThrough } from "../contacts/measure";
import { axis, findAxis, onlyClips } from "../geometry/axis";
import { hullA, hullB } from "../geometry/hull";
import { converged, NEVER, timeOfImpact } from "../geometry/impact";
import { findManifold, manifoldPoint } from "../geometry/manifold";
import { findCells, foundCells } from "../geometry/tiles";
import { cross, least, length, most } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { lineMeets, maxX, maxY, minX, minY } from "../pairs/bounds";
import { ensureGrid, grid, listsTree } from "../pairs/filing";
import { beginSearch, found } from "../pairs/found";
import { searchTreeStrip } from "../pairs/tree";
import { BodyFlag, bodies } from "../state/body";
import { Shape, ShapeFlag, shapes } from "../state/shape";
import { TOUCH } from "../tolerances";
import { addFinding, cellsToTry, findings, isWanted, probeBounds } from "./probe";

@unmanaged
class Cast {
  x: f64;
  y: f64;
  /** Of length 1, so that time is distance. */
  dx: f64;
  dy: f64;
  length: f64;
  /** How far it still needs to look. */
  reach: f64;
  /** The stretch of the line within the bounds last clipped to. */
  enter: f64;
  leave: f64;
  /** The shape of the nearest hit so far. */
  nearest: i32;
  mask: u32;
  /** A shape whose mask has none of these bits lets it through; with none set, no shape does. */
  category: u32;
  ignored: i32;
  /** Keep every hit, not only the nearest. */
  all: bool;
}

const cast = changetype<Cast>(memory.data(offsetof<Cast>(), 16));
/** Pairs of a body and one of its shapes, of several pieces, that the probe's centre starts inside. */
const insides = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** A line across more grid cells than this is not worth walking. */
const MOST_STRETCHES: f64 = 512;
/** In cells. */
const FIRST_STRETCH: f64 = 0.25;

function clipAxis(start: f64, direction: f64, low: f64, high: f64): void {
  const margin = hullB.reach + hullB.radius;
  if (direction === 0) {
    if (start < low - margin || start > high + margin) cast.leave = -1;
    return;
  }
  const one = (low - margin - start) / direction;
  const other = (high + margin - start) / direction;
  cast.enter = most(cast.enter, least(one, other));
  cast.leave = least(cast.leave, most(one, other));
}

function clipTo(bounds: v128): bool {
  cast.enter = 0;
  cast.leave = cast.reach;
  clipAxis(cast.x, cast.dx, minX(bounds), maxX(bounds));
  clipAxis(cast.y, cast.dy, minY(bounds), maxY(bounds));
  return cast.enter <= cast.leave;
}

function stretchBounds(from: f64, to: f64): v128 {
  return probeBounds(cast.x + cast.dx * from, cast.y + cast.dy * from, cast.dx * (to - from), cast.dy * (to - from));
}

function startsInside(shape: Shape): bool {
  for (let i = 0; i < insides.count; i += 2) {
    if (insides.at(i) === shape.body && insides.at(i + 1) === shape.source) return true;
  }
  return false;
}

/** Ties go by index, as the order in which shapes are found depends on the grid's history. */
function beatsNearest(distance: f64, index: i32, shape: Shape): bool {
  if (distance !== cast.reach) return distance < cast.reach;
  return shape.body === findings.at(0).body ? index <= cast.nearest : shape.body < findings.at(0).body;
}

function tryPiece(index: i32, shape: Shape, cell: i32): void {
  const body = bodies.at(shape.body);
  hullA.place(body, shape, cell, 0, cast.x, cast.y);
  hullB.setPath(0, 0, cast.dx, cast.dy, 0, 0);
  let distance = timeOfImpact(cast.reach, 0, body.size);
  if (distance === NEVER || !converged) return;
  if (distance === 0 && axis.separation < -TOUCH * body.size) return;
  // A probe that slides along a floor must not catch on its seams.
  if (hullB.count + hullB.radius > 1 && onlyClips(TOUCH * body.size)) {
    distance += timeOfImpact(cast.reach - distance, -2 * TOUCH * body.size, body.size);
    if (distance === NEVER) return;
  }
  if (letsThrough(index, axis.nx, axis.ny)) return;
  const count = findManifold(TOUCH * body.size);
  const rest = axis.separation / -(cast.dx * axis.nx + cast.dy * axis.ny);
  if (rest > 0 && rest < TOUCH * body.size) distance = least(distance + rest, cast.length);
  if (!cast.all) {
    if (findings.count > 0 && !beatsNearest(distance, index, shape)) return;
    findings.count = 0;
    cast.nearest = index;
    cast.reach = distance;
  }
  const isRay = hullB.isDisc && hullB.radius === 0;
  const x = isRay ? cast.dx * distance : 0.5 * (manifoldPoint(0).x + manifoldPoint(count - 1).x);
  const y = isRay ? cast.dy * distance : 0.5 * (manifoldPoint(0).y + manifoldPoint(count - 1).y);
  addFinding(shape.body, cast.x + x, cast.y + y, axis.nx + 0, axis.ny + 0).distance = distance;
}

function tryTiles(index: i32, tiles: Shape): void {
  const stretch = 3 * most(tiles.cellSize, hullB.reach + hullB.radius);
  for (let from = cast.enter, leave = cast.leave; from <= least(leave, cast.reach); from += stretch) {
    findCells(tiles, stretchBounds(from, least(from + stretch, leave)));
    for (let i = 0; i < foundCells.count; i++) tryPiece(index, tiles, foundCells.at(i));
    if (from + stretch === from) return;
  }
}

function tryFound(first: i32, bounds: v128): void {
  for (let i = first; i < found.count; i++) {
    const index = found.at(i);
    const shape = shapes.at(index);
    if (!isWanted(shape, bounds, cast.mask) || shape.is(ShapeFlag.Sensor) || shape.body === cast.ignored) continue;
    if (cast.category !== 0 && !(shape.mask & cast.category)) continue;
    if (!lineMeets(shape.bounds, cast.x, cast.y, cast.dx, cast.dy, hullB.reach + hullB.radius) || startsInside(shape))
      continue;
    if (!shape.is(ShapeFlag.Tiles)) tryPiece(index, shape, 0);
    else if (clipTo(shape.bounds)) tryTiles(index, shape);
  }
}

/** A ray that starts in one piece of a shape must skip the others too, or it would hit the cuts between them. */
function noteInsides(): void {
  insides.count = 0;
  if (!hullB.isDisc) return;
  const start = stretchBounds(0, 0);
  hullB.setPath(0, 0, 0, 0, 0, 0);
  for (let i = 0; i < found.count; i++) {
    const shape = shapes.at(found.at(i));
    if (!isWanted(shape, start, cast.mask) || !bodies.at(shape.body).is(BodyFlag.Compound)) continue;
    const cells = cellsToTry(shape, start);
    let sides = 0;
    for (let j = 0; j < cells.count; j++) {
      hullA.place(bodies.at(shape.body), shape, cells.at(j), 0, cast.x, cast.y);
      findAxis();
      if (axis.separation < 0) sides++;
    }
    if (sides === 0) continue;
    insides.push(shape.body);
    insides.push(shape.source);
  }
}

function searchTreeAlong(bounds: v128): void {
  const nx = <f32>-cast.dy;
  const ny = <f32>cast.dx;
  const weights = f32x4(max<f32>(nx, 0), max<f32>(ny, 0), max<f32>(-nx, 0), max<f32>(-ny, 0));
  const middle = cross(cast.dx, cast.dy, cast.x, cast.y);
  const half = hullB.reach + hullB.radius + 1e-6 * (abs(cast.x) + abs(cast.y) + cast.reach);
  searchTreeStrip(bounds, weights, <f32>(middle - half), <f32>(middle + half));
}

/** Returns the count of findings: the nearest hit, or with `all` one for each piece that is hit. */
export function castProbe(x: f64, y: f64, toX: f64, toY: f64, mask: u32, category: u32, ignored: i32, all: bool): i32 {
  findings.count = 0;
  const reach = length(toX - x, toY - y);
  if (reach === 0) return 0;
  cast.x = x;
  cast.y = y;
  cast.dx = (toX - x) / reach;
  cast.dy = (toY - y) / reach;
  cast.length = cast.reach = reach;
  cast.mask = mask;
  cast.category = category;
  cast.ignored = ignored;
  cast.all = all;
  ensureGrid();
  const whole = stretchBounds(0, reach);
  beginSearch();
  if (!listsTree) searchTreeAlong(whole);
  const crossesGrid = grid.shapeCount > 0 && clipTo(grid.extent);
  let from = cast.enter;
  const leave = cast.leave;
  const cell = most(grid.cellSize, 2 * (hullB.reach + hullB.radius));
  // In a crowd the first hit is near, so the stretches start short.
  const walks = leave - from <= least(MOST_STRETCHES, grid.shapeCount) * cell;
  let stretch = walks ? FIRST_STRETCH * cell : leave - from;
  if (crossesGrid) grid.search(stretchBounds(from, least(from + stretch, leave)), mask);
  noteInsides();
  tryFound(0, whole);
  for (let i = 0; crossesGrid && i < 2 * <i32>MOST_STRETCHES; i++) {
    from += stretch;
    if (from >= least(leave, cast.reach)) break;
    stretch = least(2 * stretch, cell);
    const known = found.count;
    grid.search(stretchBounds(from, least(from + stretch, least(leave, cast.reach))), mask);
    tryFound(known, whole);
  }
  return findings.count;
}
