// Most bodies have the same few settings and materials, so equal records are kept once, and stay in cache.
import { GOLDEN } from "../maths";
import { Ints, List, NONE, strideOf } from "./list";

/** The head of a record that may have many users. */
@unmanaged
export class Shared {
  /** Chains the free records. */
  private next: i32;
  /** 0 in a free record. */
  users: i32;
}

const HASH_BITS = 6;

function headOf<T>(list: List<T>, index: i32): Shared {
  return changetype<Shared>(list.at(index));
}

/** A field's bits, by its offset. */
export function bitsOf(record: Shared, at: usize): u64 {
  return load<u64>(changetype<usize>(record) + at);
}

export function setBits(record: Shared, at: usize, bits: u64): void {
  store<u64>(changetype<usize>(record) + at, bits);
}

function hashOf(record: Shared, bytes: usize): i32 {
  let sum: u64 = 0;
  for (let at = offsetof<Shared>(); at < bytes; at += 8) sum = rotl<u64>(sum, 7) + bitsOf(record, at);
  return ((<u32>sum ^ <u32>(sum >> 32)) * GOLDEN) >> (32 - HASH_BITS);
}

function areAlike(one: Shared, other: Shared, bytes: usize): bool {
  let difference: u64 = 0;
  for (let at = offsetof<Shared>(); at < bytes; at += 8) difference |= bitsOf(one, at) ^ bitsOf(other, at);
  return difference === 0;
}

/** The index of a zeroed record with one user. */
export function takeRecord<T>(list: List<T>): i32 {
  const index = list.take();
  headOf(list, index).users = 1;
  return index;
}

export function releaseRecord<T>(list: List<T>, index: i32): void {
  if (index !== NONE && --headOf(list, index).users === 0) list.free(index);
}

/** Trades a record for an equal one, if the last with its hash is one. `recent` holds one more than that index. */
export function shareRecord<T>(list: List<T>, recent: Ints, index: i32): i32 {
  recent.cover(1 << HASH_BITS);
  const hash = hashOf(headOf(list, index), strideOf<T>());
  const twin = recent.at(hash) - 1;
  if (
    twin !== NONE &&
    headOf(list, twin).users > 0 &&
    areAlike(headOf(list, twin), headOf(list, index), strideOf<T>())
  ) {
    headOf(list, twin).users++;
    releaseRecord(list, index);
    return twin;
  }
  recent.set(hash, index + 1);
  return index;
}

/** Trades a record for one that its user may change. */
export function privateRecord<T>(list: List<T>, index: i32): i32 {
  if (headOf(list, index).users === 1) return index;
  const own = list.take();
  list.copy(own, index);
  headOf(list, own).users = 1;
  headOf(list, index).users--;
  return own;
}
