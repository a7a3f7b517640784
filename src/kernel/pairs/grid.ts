// A hashed grid of bounds. A shape is listed in each cell that it overlaps, or if that is too many, in the cells of a
// coarser level. Entries are rough and are only ever added, so callers check what a search gives them.
import { GOLDEN } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints, List } from "../memory/list";
import { shapes } from "../state/shape";
import { girth, meets, noBounds, probeOf, union } from "./bounds";
import { Bucket, boxWithin, CELL_BITS } from "./bucket";
import { note } from "./found";

/** A cell is between this many typical shapes wide, whichever comes nearest to filling a bucket. */
const NARROWEST: f32 = 2.5;
const WIDEST: f32 = 12;
const FILLING: f32 = 8;
const SAMPLES = 15;
const SAMPLED = memory.data(4 * SAMPLES, 16);
/** A shape over more cells than this goes up a level, where cells are 16 times as wide. */
const MOST_CELLS: i64 = 256;
const TOP_LEVEL = 31;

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

/** The columns and rows past the first; then both again, negated. */
function sidesOf(corners: v128): v128 {
  const cells = i32x4.shr_s(corners, CELL_BITS);
  return i32x4.sub(v128.shuffle<f64>(cells, cells, 1, 0), cells);
}

function cellCountOf(corners: v128): i64 {
  const sides = sidesOf(corners);
  return <i64>(i32x4.extract_lane(sides, 0) + 1) * <i64>(i32x4.extract_lane(sides, 1) + 1);
}

/** Not zero where a corner is far out. They stick at the ends of their range, where all far shapes would share a cell. */
function farOf(corners: v128): v128 {
  return i32x4.shr_s(v128.xor(corners, i32x4.add(corners, corners)), 31);
}

function fits(corners: v128): bool {
  return cellCountOf(corners) <= MOST_CELLS && !v128.any_true(farOf(corners));
}

/** Whether it lies over at most two columns and two rows, as most do. */
function isSmall(corners: v128): bool {
  return !v128.any_true(v128.or(i32x4.shr_u(i32x4.abs(sidesOf(corners)), 1), farOf(corners)));
}

function smallCountOf(corners: v128): i32 {
  return 1 << popcnt(i32x4.bitmask(sidesOf(corners)));
}

/** Followed in memory by the headers of its two lists. */
@unmanaged
export class Grid {
  /** Covers every entry. */
  extent: v128;
  /** Turns bounds into corners on the finest level. */
  private scale: v128;
  cellSize: f32;
  private cellShapes: f32;
  private shift: u32;
  /** A bit for each level in use. */
  private levels: u32;
  /** The shapes added, the entries made for them, and the cells that have any. */
  shapeCount: i32;
  private entryCount: i32;
  private filledCount: i32;

  /** For each slot of the hash, its first bucket. Bucket 0 is empty, and ends each chain. */
  @inline private get heads(): Ints {
    return changetype<Ints>(changetype<usize>(this) + GRID_HEAD);
  }

  @inline private get buckets(): List<Bucket> {
    return changetype<List<Bucket>>(changetype<usize>(this) + GRID_HEAD + BLOCK_BYTES);
  }

  /** Empties it, and suits its cells to the listed shapes and to how full they were last time. */
  reset(listed: Ints): void {
    const change = sqrt((FILLING * <f32>(this.filledCount + 1)) / <f32>(this.entryCount + 2));
    this.cellShapes = min(max(max(this.cellShapes, NARROWEST) * change, NARROWEST), WIDEST);
    this.cellSize = max(this.cellShapes * typicalWidth(listed), 1e-30);
    const scale = <f32>(1 << CELL_BITS) / this.cellSize;
    this.scale = f32x4(scale, scale, -scale, -scale);
    this.shift = clz(2 * listed.count + 32);
    this.heads.count = 0;
    this.heads.cover(1 << (32 - this.shift));
    this.buckets.resize(1);
    this.buckets.at(0).open(0, 0);
    this.levels = this.shapeCount = this.entryCount = this.filledCount = 0;
    this.extent = noBounds();
  }

  /** The lowest x and y, then the highest, in whole parts of a cell. */
  @inline private cornersOf(bounds: v128, level: i32): v128 {
    const coarse = level === 0 ? bounds : f32x4.mul(bounds, i32x4.splat((127 - 4 * level) << 23));
    return i32x4.trunc_sat_f32x4_s(f32x4.mul(coarse, this.scale));
  }

  /** Each row starts at a scattered slot and runs on from there, so that neighbours share cache lines. */
  @inline private slotOf(column: i32, row: i32): i32 {
    return (((<u32>row * GOLDEN) >> this.shift) + column) & (this.heads.count - 1);
  }

  /** A bucket holds one category, so that a search passes quickly over a crowd that it ignores. */
  @inline private bucketFor(slot: i32, category: u32): Bucket {
    const head = this.heads.at(slot);
    let bucket = this.buckets.at(head);
    while (bucket.category !== category && bucket.next !== 0) bucket = this.buckets.at(bucket.next);
    if (bucket.category === category && !bucket.isFull) return bucket;
    this.filledCount += <i32>(head === 0);
    this.heads.set(slot, this.buckets.count++);
    return this.buckets.at(this.buckets.count - 1).open(category, head);
  }

  /** Searches one of the cells under `corners`, lists `shape` in it, or both. */
  @inline private visitCell(
    corners: v128,
    column: i32,
    row: i32,
    level: i32,
    searching: bool,
    mask: u32,
    adding: bool,
    shape: i32,
  ): void {
    const slot = this.slotOf(column, row + (level << 24));
    const box = boxWithin(corners, column, row);
    if (searching) {
      let index = this.heads.at(slot);
      do {
        const bucket = this.buckets.at(index);
        for (let bits = bucket.meeting(box, mask); bits !== 0; bits &= bits - 1) note(bucket.shapeAt(ctz(bits)));
        index = bucket.next;
      } while (index !== 0);
    }
    if (adding) this.bucketFor(slot, shapes.at(shape).category).add(shape, box);
  }

  /** The same for each cell under `cover`. */
  @inline private visit(
    corners: v128,
    cover: v128,
    level: i32,
    searching: bool,
    mask: u32,
    adding: bool,
    shape: i32,
  ): void {
    const left = i32x4.extract_lane(cover, 0) >> CELL_BITS;
    const right = i32x4.extract_lane(cover, 2) >> CELL_BITS;
    const top = i32x4.extract_lane(cover, 3) >> CELL_BITS;
    let column = left;
    let row = i32x4.extract_lane(cover, 1) >> CELL_BITS;
    // One flat loop: nested ones of one or two rounds each would mispredict twice as often.
    do {
      this.visitCell(corners, column, row, level, searching, mask, adding, shape);
      row += <i32>(column >= right);
      column = select(left, column + 1, column >= right);
    } while (row <= top);
  }

  @inline private enter(bounds: v128, level: i32, cells: i32): void {
    this.buckets.reserve(this.buckets.count + cells);
    this.extent = union(this.extent, bounds);
    this.levels |= 1 << level;
    this.shapeCount++;
    this.entryCount += level === 0 && cells <= 4 ? cells : 0;
  }

  /** With a `lead`, it is also listed in the cells that many parts to its left and below, for `searchLed`. */
  add(shape: i32, lead: i32 = 0): void {
    const bounds = shapes.at(shape).bounds;
    let level = 0;
    while (level < TOP_LEVEL && !fits(this.cornersOf(bounds, level))) level++;
    const corners = this.cornersOf(bounds, level);
    const cover = i32x4.sub(corners, i32x4(lead, lead, 0, 0));
    this.enter(bounds, level, <i32>cellCountOf(cover));
    this.visit(corners, cover, level, false, 0, true, shape);
  }

  private noteAll(mask: u32): void {
    for (let i = 1; i < this.buckets.count; i++) {
      const bucket = this.buckets.at(i);
      for (let j = 0; bucket.category & mask && j < bucket.count; j++) note(bucket.shapeAt(j));
    }
  }

  private searchLevels(bounds: v128, mask: u32, levels: u32): void {
    for (; levels !== 0; levels &= levels - 1) {
      const level = <i32>ctz(levels);
      const corners = this.cornersOf(bounds, level);
      if (cellCountOf(corners) > 4 * <i64>this.buckets.count) this.noteAll(mask);
      else this.visit(corners, corners, level, true, mask, false, 0);
    }
  }

  /** Notes the shapes of a category in `mask` whose entries may meet `bounds`. */
  search(bounds: v128, mask: u32): void {
    const corners = this.cornersOf(bounds, 0);
    const small = isSmall(corners);
    if (small) this.visit(corners, corners, 0, true, mask, false, 0);
    const levels = this.levels & ~(<u32>small);
    if (levels !== 0 && meets(this.extent, probeOf(bounds))) this.searchLevels(bounds, mask, levels);
  }

  /** Where every shape was added with this `lead`, bounds no wider need only the cell of their lowest corner. */
  @inline searchLed(bounds: v128, mask: u32, lead: i32): void {
    const corners = this.cornersOf(bounds, 0);
    const widths = i32x4.sub(v128.shuffle<f64>(corners, corners, 1, 0), corners);
    if (i32x4.bitmask(i32x4.gt_u(widths, i32x4.splat(lead))) & 3) {
      this.search(bounds, mask);
      return;
    }
    const column = i32x4.extract_lane(corners, 0) >> CELL_BITS;
    this.visitCell(corners, column, i32x4.extract_lane(corners, 1) >> CELL_BITS, 0, true, mask, false, 0);
    if (this.levels > 1) this.searchLevels(bounds, mask, this.levels & ~1);
  }

  searchAndAdd(shape: i32): void {
    const bounds = shapes.at(shape).bounds;
    const mask = shapes.at(shape).mask;
    const corners = this.cornersOf(bounds, 0);
    if (!isSmall(corners)) {
      this.searchLevels(bounds, mask, this.levels);
      this.add(shape);
      return;
    }
    this.enter(bounds, 0, smallCountOf(corners));
    this.visit(corners, corners, 0, true, mask, true, shape);
    if (this.levels > 1) this.searchLevels(bounds, mask, this.levels & ~1);
  }
}

const GRID_HEAD: i32 = 64;
export const GRID_BYTES: i32 = GRID_HEAD + 2 * BLOCK_BYTES;
