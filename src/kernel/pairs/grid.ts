// A hashed grid of bounds, for many movers of like size. A shape is listed in each cell that it overlaps.
// Entries are only ever added, so a search can also find a shape where it was: callers check what they are given.
import { GOLDEN } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints, List } from "../memory/list";
import { shapes } from "../state/shape";
import { girth, meets, noBounds, probeOf, union } from "./bounds";
import { note } from "./found";

@unmanaged
class Entry {
  bounds: v128;
  shape: i32;
  category: u32;
  /** The next entry in the bucket; 0 ends the chain. */
  next: i32;
  /** The next of another category, so that a search passes a swarm of bodies that it ignores in one hop. */
  skip: i32;
}

/** A cell is this many typical shapes wide. */
const CELL_SHAPES: f32 = 2.2;
const SAMPLES = 31;
const SAMPLED = memory.data(4 * SAMPLES, 16);
/** A shape over more cells than this goes in one chain that every search reads. */
const MOST_CELLS: f32 = 256;

/** The width that a third of the listed shapes are under: small shapes in big cells cost more than the reverse. */
function typicalWidth(listed: Ints): f32 {
  const count = min(listed.count, SAMPLES);
  for (let i = 0; i < count; i++) {
    const pick = count < SAMPLES ? i : <i32>((<u64>(<u32>i * GOLDEN) * <u64>listed.count) >> 32);
    const width = girth(shapes.at(listed.at(pick)).bounds) / 2;
    let at = SAMPLED + 4 * <usize>i;
    for (; at > SAMPLED && load<f32>(at - 4) > width; at -= 4) store<f32>(at, load<f32>(at - 4));
    store<f32>(at, width);
  }
  return count > 0 ? load<f32>(SAMPLED + 4 * (count / 3)) : 1;
}

/** Followed in memory by the headers of its two lists. */
@unmanaged
export class Grid {
  /** Turns bounds into cell coordinates. */
  private scale: v128;
  /** Covers every entry. */
  extent: v128;
  cellSize: f32;
  private shift: u32;
  private oversize: i32;

  @inline private get buckets(): Ints {
    return changetype<Ints>(changetype<usize>(this) + GRID_HEAD);
  }

  @inline private get entries(): List<Entry> {
    return changetype<List<Entry>>(changetype<usize>(this) + GRID_HEAD + BLOCK_BYTES);
  }

  @inline get entryCount(): i32 {
    return this.entries.count;
  }

  /** Empties it, and suits its cells to the listed shapes. */
  reset(listed: Ints): void {
    this.cellSize = max(CELL_SHAPES * typicalWidth(listed), 1e-30);
    const scale = <f32>1 / this.cellSize;
    this.scale = f32x4(scale, scale, -scale, -scale);
    this.shift = clz(4 * listed.count + 8);
    this.buckets.count = 0;
    this.buckets.cover(1 << (32 - this.shift));
    this.entries.resize(1);
    this.entries.at(0).skip = 0;
    this.oversize = 0;
    this.extent = noBounds();
  }

  /** The first column and row, then the last, as whole f32. */
  @inline private rangeOf(bounds: v128): v128 {
    return f32x4.floor(f32x4.mul(bounds, this.scale));
  }

  /** The number of columns, then of rows. */
  @inline private sidesOf(range: v128): v128 {
    return f32x4.add(f32x4.sub(v128.shuffle<f64>(range, range, 1, 0), range), f32x4.splat(1));
  }

  @inline cellCount(bounds: v128): f32 {
    const sides = this.sidesOf(this.rangeOf(bounds));
    return f32x4.extract_lane(sides, 0) * f32x4.extract_lane(sides, 1);
  }

  isOversize(bounds: v128): bool {
    return !(this.cellCount(bounds) <= MOST_CELLS);
  }

  /** Each row starts at a scattered bucket and runs on from there, so that neighbours share cache lines. */
  @inline private bucketOf(column: i32, row: i32): i32 {
    return (((<u32>row * GOLDEN) >> this.shift) + column) & (this.buckets.count - 1);
  }

  @inline private chain(shape: i32, bounds: v128, category: u32, next: i32): i32 {
    const entry = this.entries.push();
    entry.bounds = bounds;
    entry.shape = shape;
    entry.category = category;
    entry.next = next;
    entry.skip = select(this.entries.at(next).skip, next, this.entries.at(next).category === category);
    return this.entries.count - 1;
  }

  @inline private searchChain(first: i32, probe: v128, mask: u32): void {
    const entries = this.entries;
    for (let index = first; index !== 0; ) {
      const entry = entries.at(index);
      const wanted = (entry.category & mask) !== 0;
      if (<i32>meets(entry.bounds, probe) & <i32>wanted) note(entry.shape);
      index = select(entry.next, entry.skip, wanted);
    }
  }

  /** One walk over the cells under `bounds`, to search them, to list `shape` in them, or both. */
  @inline private visit(bounds: v128, searching: bool, mask: u32, adding: bool, shape: i32): void {
    const probe = probeOf(bounds);
    const category = adding ? shapes.at(shape).category : 0;
    const cellCount = this.cellCount(bounds);
    if (searching) this.searchChain(this.oversize, probe, mask);
    if (adding) this.extent = union(this.extent, bounds);
    if (!(cellCount <= (adding ? MOST_CELLS : <f32>this.entryCount))) {
      for (let i = 1; searching && i < this.entryCount; i++) {
        const entry = this.entries.at(i);
        if (meets(entry.bounds, probe) && (entry.category & mask) !== 0) note(entry.shape);
      }
      if (adding) this.oversize = this.chain(shape, bounds, category, this.oversize);
      return;
    }
    const range = this.rangeOf(bounds);
    const left = <i32>(<i64>f32x4.extract_lane(range, 0));
    const right = <i32>(<i64>f32x4.extract_lane(range, 2));
    let column = left;
    let row = <i32>(<i64>f32x4.extract_lane(range, 1));
    // One flat loop: nested ones of one or two rounds each would mispredict twice as often.
    for (let cell = <i32>cellCount; cell > 0; cell--) {
      const bucket = this.bucketOf(column, row);
      const first = this.buckets.at(bucket);
      if (searching) this.searchChain(first, probe, mask);
      if (adding) this.buckets.set(bucket, this.chain(shape, bounds, category, first));
      row += <i32>(column === right);
      column = select(left, column + 1, column === right);
    }
  }

  add(shape: i32): void {
    this.visit(shapes.at(shape).bounds, false, 0, true, shape);
  }

  /** Notes the shapes of a category in `mask` whose entries meet `bounds`. */
  search(bounds: v128, mask: u32): void {
    if (meets(this.extent, probeOf(bounds))) this.visit(bounds, true, mask, false, 0);
  }

  searchAndAdd(shape: i32): void {
    this.visit(shapes.at(shape).bounds, true, shapes.at(shape).mask, true, shape);
  }
}

const GRID_HEAD: i32 = 48;
export const GRID_BYTES: i32 = GRID_HEAD + 2 * BLOCK_BYTES;
