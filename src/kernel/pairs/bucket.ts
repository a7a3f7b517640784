// Entries of one cell of the grid. Each has a box of four bytes, cut to the cell, so one SIMD test tries them all.

/** A cell is 256 parts wide. */
export const CELL_BITS: i32 = 8;
const CAPACITY: i32 = 14;
/** Flips a box's high corner, so that each byte of a test is one comparison. */
const HIGH_CORNER: u32 = 0xffff0000;

/** From the lowest x and y and the highest, in parts of a cell, to a byte each within this cell. */
export function boxWithin(corners: v128, column: i32, row: i32): u32 {
  const cell = i64x2.splat(<i64>(<u32>column) | ((<i64>row) << 32));
  const within = i32x4.sub(corners, i32x4.shl(cell, CELL_BITS));
  const halves = i16x8.narrow_i32x4_s(within, within);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(halves, halves), 0);
}

/** Two cache lines: the boxes and the header, then the shapes. */
@unmanaged
export class Bucket {
  private boxes0: v128;
  private boxes1: v128;
  private boxes2: v128;
  private boxes3: u64;
  category: u32;
  /** The next bucket's index, above four bits that count the entries. */
  private link: u32;
  private shapes0: v128;
  private shapes1: v128;
  private shapes2: v128;
  private shapes3: v128;

  @inline get count(): i32 {
    return this.link & 15;
  }

  @inline get next(): i32 {
    return this.link >> 4;
  }

  @inline get isFull(): bool {
    return this.count === CAPACITY;
  }

  @inline open(category: u32, next: i32): Bucket {
    this.category = category;
    this.link = next << 4;
    return this;
  }

  @inline shapeAt(entry: i32): i32 {
    return load<i32>(changetype<usize>(this) + 4 * entry, offsetof<Bucket>("shapes0"));
  }

  @inline add(shape: i32, box: u32): void {
    const entry = changetype<usize>(this) + 4 * this.count;
    store<u32>(entry, box ^ HIGH_CORNER);
    store<i32>(entry, shape, offsetof<Bucket>("shapes0"));
    this.link++;
  }

  /** Not zero in each of four entries that lies clear of the probe. */
  @inline private clearOf(probe: v128, quarter: usize): v128 {
    return i8x16.sub_sat_u(v128.load(changetype<usize>(this) + 16 * quarter), probe);
  }

  /** A bit for each entry that meets `box`; none unless the category is in `mask`. */
  @inline meeting(box: u32, mask: u32): u32 {
    const probe = i32x4.splat(rotl<u32>(box, 16) ^ HIGH_CORNER);
    const low = i16x8.narrow_i32x4_s(this.clearOf(probe, 0), this.clearOf(probe, 1));
    const high = i16x8.narrow_i32x4_s(this.clearOf(probe, 2), this.clearOf(probe, 3));
    const met = i8x16.bitmask(i8x16.eq(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)));
    return met & ((1 << this.count) - 1) & -(<i32>((this.category & mask) !== 0));
  }
}
