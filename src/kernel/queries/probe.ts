// The shape that a query holds up against the world, in hull B. The world's shapes take turns in hull A.
import { readPoints } from "../edit/shapes";
import { axis, findAxis } from "../geometry/axis";
import { hullA, hullB } from "../geometry/hull";
import { findCells, foundCells } from "../geometry/tiles";
import { first, length, most, rotationOf, second } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints, List, zero } from "../memory/list";
import { boundsOf, boundsOfSweep, overlap } from "../pairs/bounds";
import { search } from "../pairs/filing";
import { found } from "../pairs/found";
import { bodies } from "../state/body";
import { MOST_VERTICES, Shape, ShapeFlag, shapes, Vertex } from "../state/shape";

@unmanaged
export class Finding {
  x: f64;
  y: f64;
  nx: f64;
  ny: f64;
  distance: f64;
  body: i32;
  sensor: i32;
}

export const findings = changetype<List<Finding>>(memory.data(BLOCK_BYTES, 16));
const PROBE = changetype<Vertex>(memory.data(offsetof<Vertex>() * MOST_VERTICES, 16));

export function addFinding(body: i32, x: f64, y: f64, nx: f64, ny: f64): Finding {
  const finding = zero<Finding>(findings.push());
  finding.body = body;
  finding.x = x;
  finding.y = y;
  finding.nx = nx;
  finding.ny = ny;
  return finding;
}

/** Takes the piece that the library has written; with no points, the probe is a single point. */
export function setProbe(count: i32, radius: f64, angle: f64): void {
  hullB.setDisc(radius);
  if (count === 0) return;
  readPoints(PROBE, count);
  hullB.unturned = PROBE;
  hullB.count = count;
  for (let i = 0; i < count; i++) hullB.reach = most(hullB.reach, length(PROBE.plus(i).x, PROBE.plus(i).y));
  const rotation = rotationOf(angle);
  hullB.turn(first(rotation), second(rotation));
}

/** Of the probe as it moves from (x, y) by (dx, dy). */
export function probeBounds(x: f64, y: f64, dx: f64, dy: f64): v128 {
  const radius = hullB.radius;
  if (hullB.isDisc) return boundsOfSweep(x, y, dx, dy, radius);
  const low = f64x2(x - most(-dx, 0) - hullB.extent(-1, 0) - radius, y - most(-dy, 0) - hullB.extent(0, -1) - radius);
  return boundsOf(
    low,
    f64x2(x + most(dx, 0) + hullB.extent(1, 0) + radius, y + most(dy, 0) + hullB.extent(0, 1) + radius),
  );
}

/** A search can turn up shapes that have since been removed, moved or changed. */
export function isWanted(shape: Shape, bounds: v128, mask: u32): bool {
  return shape.is(ShapeFlag.Alive) && (shape.category & mask) !== 0 && overlap(shape.bounds, bounds);
}

/** The cells of `shape` to try under `bounds`: of anything but tiles, just cell 0. */
export function cellsToTry(shape: Shape, bounds: v128): Ints {
  if (shape.is(ShapeFlag.Tiles)) findCells(shape, bounds);
  else {
    foundCells.count = 0;
    foundCells.push(0);
  }
  return foundCells;
}

/** Finds the body of every shape that the probe at (x, y) overlaps or touches; a body may come up more than once. */
export function findOverlaps(x: f64, y: f64, mask: u32): i32 {
  findings.count = 0;
  hullB.setPath(0, 0, 0, 0, 0, 0);
  const bounds = probeBounds(x, y, 0, 0);
  search(bounds, mask);
  for (let i = 0; i < found.count; i++) {
    const shape = shapes.at(found.at(i));
    if (!isWanted(shape, bounds, mask)) continue;
    const cells = cellsToTry(shape, bounds);
    for (let j = 0; j < cells.count; j++) {
      hullA.place(bodies.at(shape.body), shape, cells.at(j), 0, x, y);
      findAxis();
      if (axis.separation > 0) continue;
      findings.push().body = shape.body;
      break;
    }
  }
  return findings.count;
}

export function findingsAddress(): usize {
  return findings.data;
}
