// Growable arrays over blocks.
import { Block, grow } from "./block";

/** Records are whole 16-byte chunks, for SIMD and for snapshots. */
export function strideOf<T>(): usize {
  return (offsetof<T>() + 15) & ~15;
}

export function zero<T>(record: T): T {
  for (let at: usize = 0; at < strideOf<T>(); at += 16) v128.store(changetype<usize>(record) + at, i32x4.splat(0));
  return record;
}

@unmanaged
export class Chunk {
  bits: v128;
}

@unmanaged
export class List<T> extends Block {
  @inline at(index: i32): T {
    assert(<u32>index < <u32>this.count);
    return changetype<T>(this.data + <usize>index * strideOf<T>());
  }

  @inline indexOf(record: T): i32 {
    return <i32>((changetype<usize>(record) - this.data) / strideOf<T>());
  }

  @inline reserve(count: i32): void {
    const needed = <u64>count * strideOf<T>();
    if (needed > this.bytes) grow(this, needed);
  }

  /** Makes room for more records of what the user adds. */
  @inline admit(more: i32): void {
    const needed = <u64>(this.count + more) * strideOf<T>();
    if (needed > this.bytes) grow(this, needed, true);
  }

  /** Empties it, and makes room for `count` records. */
  @inline clear(count: i32): void {
    this.count = 0;
    this.reserve(count);
  }

  /** New records hold rubbish. */
  @inline resize(count: i32): void {
    this.reserve(count);
    this.count = count;
  }

  /** The new record holds rubbish. */
  @inline push(): T {
    const index = this.count;
    this.resize(index + 1);
    return this.at(index);
  }

  @inline copy(to: i32, from: i32): void {
    for (let at: usize = 0; at < strideOf<T>(); at += 16) {
      v128.store(changetype<usize>(this.at(to)) + at, v128.load(changetype<usize>(this.at(from)) + at));
    }
  }

  /** The index of a zeroed record, a freed one if there is any. */
  take(): i32 {
    let index = this.freed - 1;
    if (index < 0) index = this.indexOf(this.push());
    else this.freed = load<i32>(changetype<usize>(this.at(index)));
    zero<T>(this.at(index));
    return index;
  }

  /** A free record's first four bytes chain it to the next. */
  free(index: i32): void {
    store<i32>(changetype<usize>(this.at(index)), this.freed);
    this.freed = index + 1;
  }
}

@unmanaged
export class Ints extends Block {
  @inline at(index: i32): i32 {
    assert(<u32>index < <u32>this.count);
    return load<i32>(this.data + ((<usize>index) << 2));
  }

  @inline set(index: i32, value: i32): void {
    assert(<u32>index < <u32>this.count);
    store<i32>(this.data + ((<usize>index) << 2), value);
  }

  @inline reserve(count: i32): void {
    if ((<u64>count) << 2 > this.bytes) grow(this, (<u64>count) << 2);
  }

  /** Empties it, and makes room for `count` entries. */
  @inline clear(count: i32): void {
    this.count = 0;
    this.reserve(count);
  }

  /** Makes room for this many more. */
  @inline expect(more: i32): void {
    this.reserve(this.count + more);
  }

  @inline push(value: i32): void {
    this.expect(1);
    this.append(value);
  }

  /** There must be room. A loop that cannot call the allocator keeps its values in registers. */
  @inline append(value: i32): void {
    this.pushIf(value, true);
  }

  /** Without a branch. There must be room for one more. */
  @inline pushIf(value: i32, wanted: bool): void {
    const count = this.count;
    assert((<usize>count) << 2 < this.bytes);
    store<i32>(this.data + ((<usize>count) << 2), value);
    this.count = count + <i32>wanted;
  }

  /** Grows to at least `count` entries; the new ones are 0. */
  @inline cover(count: i32): void {
    if (count > this.count) this.extend(count);
  }

  extend(count: i32): void {
    this.reserve(count);
    memory.fill(this.data + ((<usize>this.count) << 2), 0, (<usize>(count - this.count)) << 2);
    this.count = count;
  }
}

/** For each value of four bits, the places of those that are set, in 16 bits each. */
const PLACES = memory.data<u64>(
  [
    0, 0, 1, 0x10000, 2, 0x20000, 0x20001, 0x200010000, 3, 0x30000, 0x30001, 0x300010000, 0x30002, 0x300020000,
    0x300020001, 0x3000200010000,
  ],
  16,
);

/** A set of indices. It lists them in rising order, so a pass over its records runs straight through memory. */
@unmanaged
export class IndexSet extends Ints {
  @inline has(index: i32): bool {
    return index >> 5 < this.count && (this.at(index >> 5) & (1 << index)) !== 0;
  }

  @inline add(index: i32): void {
    this.cover((index >> 5) + 1);
    this.set(index >> 5, this.at(index >> 5) | (1 << index));
  }

  @inline remove(index: i32): void {
    if (index >> 5 < this.count) this.set(index >> 5, this.at(index >> 5) & ~(1 << index));
  }

  listInto(list: Ints): void {
    let count = 0;
    for (let word = 0; word < this.count; word++) count += popcnt(this.at(word));
    list.reserve(count + 4);
    list.count = count;
    let out = list.data;
    for (let word = 0; word < this.count; word++) {
      // Four bits at a time, without a branch: a table gives the places of those that are set.
      for (let bits = <u32>this.at(word), first = word << 5; bits !== 0; bits >>= 4, first += 4) {
        v128.store(out, i32x4.add(i32x4.splat(first), v128.load16x4_u(PLACES + 8 * (bits & 15))));
        out += 4 * popcnt(bits & 15);
      }
    }
  }
}

/** Stands for a missing index. */
export const NONE: i32 = -1;
