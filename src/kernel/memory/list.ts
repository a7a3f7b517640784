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

/** Stands for a missing index. */
export const NONE: i32 = -1;
