// A body's mass, centre, inertia and size, from its shapes.
import { cross, least, length, most } from "../maths";
import { NONE } from "../memory/list";
import { Body, BodyFlag, Settings } from "../state/body";
import { materialOf } from "../state/material";
import { Shape, ShapeFlag, shapes, vertices } from "../state/shape";

/** Sums about a point near the body, to keep precision. */
let mass: f64 = 0;
let momentX: f64 = 0;
let momentY: f64 = 0;
let inertia: f64 = 0;

/** A segment has no area; it weighs, and counts for size, as a rod this many times longer than thick. */
const ROD: f64 = 16;

/** A part of this mass at (x, y), with this first moment and inertia about that point. */
function addPart(partMass: f64, x: f64, y: f64, offX: f64, offY: f64, own: f64): void {
  mass += partMass;
  momentX += partMass * x + offX;
  momentY += partMass * y + offY;
  inertia += own + 2 * (x * offX + y * offY) + partMass * (x * x + y * y);
}

/** The core as a fan of triangles, a slab along each edge, and a sector at each corner. Returns the inner radius. */
function addShape(shape: Shape, density: f64, fromX: f64, fromY: f64): f64 {
  const start = vertices.at(shape.firstVertex);
  const count = shape.vertexCount;
  const radius = shape.radius;
  const disc = density * radius * radius;
  if (count === 1) {
    addPart(Math.PI * disc, start.x - fromX, start.y - fromY, 0, 0, 0.5 * Math.PI * disc * radius * radius);
    return radius;
  }
  let area: f64 = 0;
  let perimeter: f64 = 0;
  for (let i = 0; i < count; i++) {
    const from = start.plus(i);
    const to = start.plus(i + 1 === count ? 0 : i + 1);
    const ax = from.x - start.x;
    const ay = from.y - start.y;
    const bx = to.x - start.x;
    const by = to.y - start.y;
    const triangle = 0.5 * cross(ax, ay, bx, by);
    const weight = density * triangle;
    const spread = ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by;
    addPart(
      weight,
      start.x - fromX,
      start.y - fromY,
      (weight * (ax + bx)) / 3,
      (weight * (ay + by)) / 3,
      (weight * spread) / 6,
    );
    const edge = length(bx - ax, by - ay);
    area += triangle;
    perimeter += edge;
    const depth = count === 2 && radius === 0 ? edge / (2 * ROD) : radius;
    if (depth === 0) continue;
    const slab = density * edge * depth;
    const x = 0.5 * (from.x + to.x + depth * from.nx) - fromX;
    const y = 0.5 * (from.y + to.y + depth * from.ny) - fromY;
    addPart(slab, x, y, 0, 0, (slab * (edge * edge + depth * depth)) / 12);
    const turn = abs(Math.atan2(cross(from.nx, from.ny, to.nx, to.ny), from.nx * to.nx + from.ny * to.ny));
    const lean = (disc * radius) / 3;
    const sector = 0.5 * turn * disc;
    addPart(
      sector,
      to.x - fromX,
      to.y - fromY,
      lean * (to.ny - from.ny),
      lean * (from.nx - to.nx),
      0.5 * sector * radius * radius,
    );
  }
  // Twice the area over the perimeter is the inner radius of any triangle or square, and within twice that of the rest.
  const narrowest = count === 4 ? 0.5 * least(edgeLength(shape, 0), edgeLength(shape, 1)) : Infinity;
  const inner = radius + most(least((2 * area) / perimeter, narrowest), area / perimeter);
  return inner > 0 ? inner : perimeter / (4 * ROD);
}

function edgeLength(shape: Shape, edge: i32): f64 {
  const from = vertices.at(shape.firstVertex + edge);
  return length(from.plus(1).x - from.x, from.plus(1).y - from.y);
}

/** Keeps the vertices relative to the centre of mass. */
function recentre(body: Body, own: Settings, dx: f64, dy: f64): void {
  own.centreX += dx;
  own.centreY += dy;
  let reach: f64 = 0;
  for (let index = body.firstShape; index !== NONE; index = shapes.at(index).next) {
    const shape = shapes.at(index);
    for (let i = 0; i < shape.vertexCount; i++) {
      const vertex = vertices.at(shape.firstVertex + i);
      vertex.x -= dx;
      vertex.y -= dy;
      reach = most(reach, vertex.x * vertex.x + vertex.y * vertex.y);
    }
    const first = vertices.at(shape.firstVertex);
    const isDisc = shape.vertexCount === 1 && first.x === 0 && first.y === 0;
    shape.flags = (shape.flags & ~ShapeFlag.Disc) | (isDisc ? ShapeFlag.Disc : 0);
  }
  body.reach = <f32>(sqrt(reach) * (1 + 1e-6));
  body.flags = (body.flags & ~BodyFlag.OffCentre) | (own.centreX !== 0 || own.centreY !== 0 ? BodyFlag.OffCentre : 0);
}

/** A shift of the centre under this share of the body's extent is rounding, and is not made. */
const SAME_CENTRE: f64 = 1e-13;

/** The solver multiplies inverse masses in 32 bits. */
const LIGHTEST: f64 = 1e-15;

function isAllSensor(body: Body): bool {
  let index = body.firstShape;
  while (index !== NONE && shapes.at(index).is(ShapeFlag.Sensor)) index = shapes.at(index).next;
  return index === NONE;
}

/** Sensors count only if the body has no other shape. */
export function weigh(body: Body, own: Settings): void {
  mass = momentX = momentY = inertia = 0;
  const from = vertices.at(shapes.at(body.firstShape).firstVertex);
  const fromX = from.x;
  const fromY = from.y;
  const weightless = isAllSensor(body) ? 0 : ShapeFlag.Sensor;
  body.size = 0;
  for (let index = body.firstShape; index !== NONE; index = shapes.at(index).next) {
    const shape = shapes.at(index);
    if (shape.is(weightless)) continue;
    const isTiles = shape.is(ShapeFlag.Tiles);
    body.size = most(
      body.size,
      isTiles ? 0.5 * shape.cellSize : addShape(shape, materialOf(index).density, fromX, fromY),
    );
  }
  const x = mass > 0 ? momentX / mass : -fromX;
  const y = mass > 0 ? momentY / mass : -fromY;
  const spread = mass > 0 ? inertia / mass - (x * x + y * y) : body.size * body.size;
  const shifts = abs(fromX + x) + abs(fromY + y) > SAME_CENTRE * (abs(x) + abs(y) + body.size);
  // A kinematic body turns about its origin, as a paddle does about its pivot.
  if (!body.is(BodyFlag.Dynamic | BodyFlag.Static)) recentre(body, own, -own.centreX, -own.centreY);
  else recentre(body, own, shifts ? fromX + x : 0, shifts ? fromY + y : 0);
  own.mass = most(own.givenMass > 0 ? own.givenMass : mass > 0 ? mass : own.density, LIGHTEST);
  own.massScale = mass > 0 ? own.mass / mass : 1;
  own.inertia = most(own.mass * spread, LIGHTEST * LIGHTEST);
  const dynamic = body.is(BodyFlag.Dynamic);
  body.inverseMass = dynamic ? 1 / own.mass : 0;
  body.inverseInertia = dynamic && !own.fixedRotation ? 1 / own.inertia : 0;
}
