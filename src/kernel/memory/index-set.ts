// A set of indices, a bit each. It lists them in rising order, so a pass over its records runs straight through memory.
import { Ints } from "./list";

/** For each value of four bits, the places of those that are set, in 16 bits each. */
const PLACES = memory.data<u64>(
  [
    0, 0, 1, 0x10000, 2, 0x20000, 0x20001, 0x200010000, 3, 0x30000, 0x30001, 0x300010000, 0x30002, 0x300020000,
    0x300020001, 0x3000200010000,
  ],
  16,
);

/** Its words come in fours, so that a world of sleepers is passed over 128 at a time. */
@unmanaged
export class IndexSet extends Ints {
  @inline has(index: i32): bool {
    return index >> 5 < this.count && (this.at(index >> 5) & (1 << index)) !== 0;
  }

  @inline makeRoomFor(index: i32): void {
    this.cover(((index >> 7) + 1) << 2);
  }

  @inline add(index: i32): void {
    this.makeRoomFor(index);
    this.set(index >> 5, this.at(index >> 5) | (1 << index));
  }

  @inline remove(index: i32): void {
    if (index >> 5 < this.count) this.set(index >> 5, this.at(index >> 5) & ~(1 << index));
  }

  @inline private fourAt(word: i32): v128 {
    return v128.load(this.data + 4 * <usize>word);
  }

  addAll(other: IndexSet): void {
    this.cover(other.count);
    for (let word = 0; word < other.count; word += 4) {
      v128.store(this.data + 4 * <usize>word, v128.or(this.fourAt(word), other.fourAt(word)));
    }
  }

  listInto(list: Ints): void {
    list.count = 0;
    for (let four = 0; four < this.count; four += 4) {
      if (!v128.any_true(this.fourAt(four))) continue;
      list.expect(128);
      let out = list.data + 4 * <usize>list.count;
      for (let word = four; word < four + 4; word++) {
        // Four bits at a time, without a branch.
        for (let bits = <u32>this.at(word), first = word << 5; bits !== 0; bits >>= 4, first += 4) {
          v128.store(out, i32x4.add(i32x4.splat(first), v128.load16x4_u(PLACES + 8 * (bits & 15))));
          out += 4 * popcnt(bits & 15);
        }
      }
      list.count = <i32>((out - list.data) >> 2);
    }
  }
}
