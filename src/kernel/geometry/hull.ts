// A shape placed in the world and set in motion: the one form in which all geometry sees every kind of shape.
// Positions count from an origin near the pair, so that precision does not fall with distance from the world's.
import { first, pair, rotationOf, second, turned } from "../maths";
import { Body } from "../state/body";
import { MOST_VERTICES, Shape, ShapeFlag, Vertex, vertices } from "../state/shape";
import { outlineCell } from "./tiles";

/** Followed in memory by room for its turned vertices. */
@unmanaged
export class Hull {
  /** The point that it turns about. */
  x: f64;
  y: f64;
  vx: f64;
  vy: f64;
  ax: f64;
  ay: f64;
  angle: f64;
  spin: f64;
  radius: f64;
  /** No vertex is further than this from x, y. */
  reach: f64;
  /** Its faces win the choice of axis unless the other hull's are better by this much. */
  favour: f64;
  count: i32;
  unturned: Vertex;
  /** In world axes, from x, y. */
  vertices: Vertex;

  @inline vertex(index: i32): Vertex {
    return this.vertices.plus(index);
  }

  @inline after(index: i32): Vertex {
    return this.vertices.plus(index + 1 === this.count ? 0 : index + 1);
  }

  @inline get isDisc(): bool {
    return this.unturned === CENTRE;
  }

  turn(cos: f64, sin: f64): void {
    const from = this.unturned;
    if (sin === 0 && cos === 1) {
      this.vertices = from;
      return;
    }
    const to = changetype<Vertex>(changetype<usize>(this) + HULL_HEAD);
    for (let i = 0; i < this.count; i++) {
      to.plus(i).set(turned(from.plus(i).point, cos, sin), turned(from.plus(i).normal, cos, sin));
    }
    this.vertices = to;
  }

  @inline advance(span: f64): void {
    this.x += (this.vx + 0.5 * this.ax * span) * span;
    this.y += (this.vy + 0.5 * this.ay * span) * span;
    this.vx += this.ax * span;
    this.vy += this.ay * span;
    if (this.spin !== 0 && span !== 0) {
      this.angle += this.spin * span;
      const rotation = rotationOf(this.angle);
      this.turn(first(rotation), second(rotation));
    }
  }

  reverse(): void {
    this.vx = -this.vx;
    this.vy = -this.vy;
    this.spin = -this.spin;
  }

  @inline setPath(x: f64, y: f64, vx: f64, vy: f64, ax: f64, ay: f64): void {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
    this.ax = ax;
    this.ay = ay;
    this.favour = 0;
  }

  @inline setDisc(radius: f64): void {
    this.unturned = CENTRE;
    this.vertices = CENTRE;
    this.count = 1;
    this.radius = radius;
    this.reach = 0;
    this.spin = 0;
  }

  /** Puts it where the path of `body` has it at `time`. `cell` picks the tile, if the shape is tiles. */
  place(body: Body, shape: Shape, cell: i32, time: f64, originX: f64, originY: f64): void {
    this.setPath(body.x - originX, body.y - originY, body.pathVx, body.pathVy, body.ax, body.ay);
    if (shape.is(ShapeFlag.Disc)) this.setDisc(shape.radius);
    else {
      this.unturned = shape.is(ShapeFlag.Tiles) ? outlineCell(shape, cell) : vertices.at(shape.firstVertex);
      this.count = shape.vertexCount;
      this.radius = shape.radius;
      this.reach = body.reach;
      this.angle = body.angle;
      this.spin = body.pathSpin;
      if (this.spin === 0 || time === body.since) this.turn(body.cos, body.sin);
    }
    if (time !== body.since) this.advance(time - body.since);
  }

  /** The furthest that its vertices go along (x, y), from its own position. */
  @inline extent(x: f64, y: f64): f64 {
    return furthestAlong(this.vertices, this.count, pair(x, y));
  }
}

export function furthestAlong(start: Vertex, count: i32, direction: v128): f64 {
  let furthest = f64x2.splat(-Infinity);
  for (let i = 0; i < count; i++) {
    const parts = f64x2.mul(start.plus(i).point, direction);
    furthest = f64x2.pmax(furthest, f64x2.add(parts, v128.shuffle<f64>(parts, parts, 1, 0)));
  }
  return first(furthest);
}

const HULL_HEAD: i32 = 112;
const HULL_BYTES: i32 = HULL_HEAD + 32 * MOST_VERTICES;
const CENTRE = changetype<Vertex>(memory.data(offsetof<Vertex>(), 16));

/** The pair that the geometry works on. */
export const hullA = changetype<Hull>(memory.data(HULL_BYTES, 16));
export const hullB = changetype<Hull>(memory.data(HULL_BYTES, 16));
