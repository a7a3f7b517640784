// A shape is one convex piece of a body: a hull of vertices grown by a radius. A grid of tiles is a shape too.
import { BLOCK_BYTES } from "../memory/block";
import { Chunk, Ints, List } from "../memory/list";

export const MOST_VERTICES = 32;

export const enum ShapeFlag {
  Alive = 1 << 0,
  /** A circle about the centre of mass: turning does not move it. */
  Disc = 1 << 1,
  Sensor = 1 << 2,
  OneWay = 1 << 3,
  Tiles = 1 << 4,
  /** A run of solid cells that stands in for the tiles of a body that can move. */
  TileRun = 1 << 5,
}

@unmanaged
export class Shape {
  /** Chains the free records; otherwise the body's next shape. */
  next: i32;
  body: i32;
  firstVertex: i32;
  /** Its leaf in the tree, or NONE. */
  leaf: i32;
  /** Covers its path through the slice. */
  bounds: v128;
  flags: u32;
  category: u32;
  mask: u32;
  /** Its entry among the moves, or NONE. */
  move: i32;
  radius: f64;
  vertexCount: i32;
  material: i32;
  /** Which of the user's shapes it is a piece of. */
  source: i32;
  /** A bit for each field of its material that does not follow the body's. */
  ownFields: u32;
  /** Of tiles: the grid, and the chunk at which its cells start. Its four vertices outline it. */
  columns: i32;
  rows: i32;
  firstCell: i32;
  cellSize: f64;

  @inline is(flags: u32): bool {
    return (this.flags & flags) !== 0;
  }
}

/** Relative to the centre of mass, counter-clockwise, with the outward normal of the edge that starts here. */
@unmanaged
export class Vertex {
  x: f64;
  y: f64;
  nx: f64;
  ny: f64;

  @inline get point(): v128 {
    return v128.load(changetype<usize>(this));
  }

  @inline get normal(): v128 {
    return v128.load(changetype<usize>(this), 16);
  }

  @inline set(point: v128, normal: v128): void {
    v128.store(changetype<usize>(this), point);
    v128.store(changetype<usize>(this), normal, 16);
  }

  /** The vertex `count` places on in the same run. */
  @inline plus(count: i32): Vertex {
    return changetype<Vertex>(changetype<usize>(this) + <usize>count * offsetof<Vertex>());
  }
}

export const shapes = changetype<List<Shape>>(memory.data(BLOCK_BYTES, 16));
export const vertices = changetype<List<Vertex>>(memory.data(BLOCK_BYTES, 16));
/** For each length, one more than the start of the first free run of vertices. */
export const freeRuns = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** A byte for each tile. */
export const cells = changetype<List<Chunk>>(memory.data(BLOCK_BYTES, 16));

export function takeVertices(count: i32): i32 {
  const start = freeRuns.at(count) - 1;
  if (start >= 0) {
    freeRuns.set(count, load<i32>(changetype<usize>(vertices.at(start))));
    return start;
  }
  vertices.resize(vertices.count + count);
  return vertices.count - count;
}

export function freeVertices(start: i32, count: i32): void {
  store<i32>(changetype<usize>(vertices.at(start)), freeRuns.at(count));
  freeRuns.set(count, start + 1);
}
