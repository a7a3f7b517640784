// The allocator. All heap memory belongs to a few hundred blocks whose headers are static. They are chained in
// address order, and one that grows moves to the first gap that fits. State refers to records by index, never by
// address, so a move breaks nothing; a record's address is good until its own list next grows.
import { memoryMoved, outOfMemory } from "../host";

export const BLOCK_BYTES = 32;
const PAGE: u64 = 65536;
const CACHE_LINE: u64 = 64;
const ADDRESS_SPACE: u64 = 0xffff0000;

@unmanaged
export class Block {
  data: usize;
  bytes: usize;
  /** Records in use, free ones among them. */
  count: i32;
  /** One more than the index of the first free record; 0 if there is none. */
  freed: i32;
  above: Block | null;
  /** The next `releaseUnspared` passes it over. */
  spared: bool;
}

/** Heads the chain, and stands for the static data. */
const lowest = changetype<Block>(memory.data(BLOCK_BYTES, 16));

function alignUp(bytes: u64): u64 {
  return (bytes + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
}

function endOf(block: Block): u64 {
  return block === lowest ? alignUp(__heap_base) : <u64>block.data + block.bytes;
}

/** The block after which `bytes` fit, were `moving` gone. */
function findGap(moving: Block, bytes: u64): Block {
  let below = lowest;
  for (let next = lowest.above; next !== null; ) {
    const block = next;
    next = block.above;
    if (block === moving) continue;
    if (<u64>block.data - endOf(below) >= bytes) break;
    below = block;
  }
  return below;
}

function unchain(block: Block): void {
  for (let below: Block | null = lowest; below !== null; below = below.above) {
    if (below.above === block) below.above = block.above;
  }
}

/**
 * Makes room for `needed` bytes, keeping the contents. If memory runs out, the host throws and nothing has changed.
 * What the user adds must leave `headroom`, a sixteenth, so that a full world can still step and be emptied.
 */
export function grow(block: Block, needed: u64, headroom: bool = false): void {
  const bytes = alignUp(max(needed, <u64>block.bytes + (block.bytes >> 1) + 256));
  const below = findGap(block, bytes);
  const start = endOf(below);
  const end = start + bytes + (headroom ? (start + bytes) >> 4 : 0);
  if (end > ADDRESS_SPACE) outOfMemory();
  const missing = <i32>((end + PAGE - 1) / PAGE) - memory.size();
  // Each growth detaches the host's views, so take a sixteenth more at once.
  if (missing > 0 && memory.grow(missing + (memory.size() >> 4)) < 0 && memory.grow(missing) < 0) outOfMemory();
  memory.copy(<usize>start, block.data, block.bytes);
  unchain(block);
  block.data = <usize>start;
  block.bytes = <usize>bytes;
  block.above = below.above;
  below.above = block;
  memoryMoved();
}

export function release(block: Block): void {
  unchain(block);
  memory.fill(changetype<usize>(block), 0, BLOCK_BYTES);
}

export function releaseUnspared(): void {
  for (let next = lowest.above; next !== null; ) {
    const block = next;
    next = block.above;
    if (!block.spared) release(block);
    block.spared = false;
  }
}
