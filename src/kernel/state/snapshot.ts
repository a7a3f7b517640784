// The lasting state, listed once, for snapshots and the hash. A snapshot leaves out each 16-byte chunk that equals
// the same chunk of the record before it: much of it is the same from body to body.
import { BLOCK_BYTES, Block, grow, releaseUnspared } from "../memory/block";
import { Chunk, Ints, List, strideOf } from "../memory/list";
import { discardGrid, looseSet } from "../pairs/filing";
import { moves } from "../pairs/pairs";
import { nodes } from "../pairs/tree";
import { awakeSet, bodies, departed, recentSettings, reposed, settings } from "./body";
import { activeSet, contacts } from "./contact";
import { events } from "./events";
import { activeJointSet, joints } from "./joint";
import { materials, recentMaterials } from "./material";
import { cells, freeRuns, shapes, vertices } from "./shape";
import { membersOf, swarms } from "./swarm";
import { scramble, slice, World, world } from "./world";

const enum Job {
  Measure,
  Save,
  Load,
  Hash,
  Spare,
}

const image = changetype<List<Chunk>>(memory.data(BLOCK_BYTES, 16));
let job = Job.Measure;
/** The offset reached in the image. */
let cursor: usize = 0;
let digest: u64 = 0;

function copyRaw(data: usize, bytes: usize): void {
  if (job === Job.Save) memory.copy(image.data + cursor, data, bytes);
  else if (job === Job.Load) memory.copy(data, image.data + cursor, bytes);
  else if (job === Job.Hash) {
    let at: usize = 0;
    for (; at + 8 <= bytes; at += 8) digest = rotl<u64>((digest ^ load<u64>(data + at)) * 0x9e3779b97f4a7c15, 29);
    if (at < bytes) digest = scramble(digest ^ load<u32>(data + at));
  }
  cursor += bytes;
}

/** Each record after the first is a bit for each chunk, then the chunks whose bit is set. */
function saveRecords(from: usize, end: usize, stride: usize): void {
  let out = image.data + cursor;
  for (let record = from; record < end; record += stride) {
    const head = out;
    let changes = 0;
    out += 2;
    for (let at: usize = 0, bit = 1; at < stride; at += 16, bit <<= 1) {
      const chunk = v128.load(record + at);
      const changed = <i32>v128.any_true(v128.xor(chunk, v128.load(record + at - stride)));
      v128.store(out, chunk);
      out += changed << 4;
      changes |= bit & -changed;
    }
    store<u16>(head, changes);
  }
  cursor = out - image.data;
}

function loadRecords(from: usize, end: usize, stride: usize): void {
  let source = image.data + cursor;
  for (let record = from; record < end; record += stride) {
    let changes = <u32>load<u16>(source);
    source += 2;
    for (let at = record, stop = record + stride; at < stop; at += 16, changes >>= 1) {
      v128.store(at, v128.load(select(source, at - stride, changes & 1)));
      source += (changes & 1) << 4;
    }
  }
  cursor = source - image.data;
}

function visitBlock(block: Block, stride: usize): void {
  copyRaw(changetype<usize>(block) + offsetof<Block>("count"), 8);
  const bytes = <usize>block.count * stride;
  if (job === Job.Load && bytes > block.bytes) grow(block, bytes);
  if (job === Job.Spare) block.spared = true;
  if (job === Job.Measure) cursor += 2 * block.count;
  const packed = stride > 16 && bytes > 0 && (job === Job.Save || job === Job.Load);
  copyRaw(block.data, packed ? stride : bytes);
  if (packed && job === Job.Save) saveRecords(block.data + stride, block.data + bytes, stride);
  if (packed && job === Job.Load) loadRecords(block.data + stride, block.data + bytes, stride);
}

function visitList<T>(list: List<T>): void {
  assert(strideOf<T>() <= 256);
  visitBlock(list, strideOf<T>());
}

function visitInts(list: Ints): void {
  visitBlock(list, 4);
}

function visitState(chosen: Job): void {
  job = chosen;
  cursor = 0;
  const swarmCount = swarms.count;
  copyRaw(changetype<usize>(world), offsetof<World>());
  visitList(bodies);
  visitList(settings);
  visitList(shapes);
  visitList(materials);
  visitList(vertices);
  visitList(cells);
  visitList(nodes);
  visitList(moves);
  visitList(contacts);
  visitList(joints);
  visitList(events);
  visitList(swarms);
  visitInts(freeRuns);
  visitInts(recentMaterials);
  visitInts(recentSettings);
  visitInts(departed);
  visitInts(awakeSet);
  visitInts(looseSet);
  visitInts(activeSet);
  visitInts(activeJointSet);
  for (let i = 0; i < swarms.count; i++) visitList(membersOf(i));
  for (let i = swarms.count; i < swarmCount; i++) membersOf(i).count = 0;
}

/** Makes room for an image of `bytes`, and returns its address. */
export function imageAddress(bytes: usize): usize {
  image.reserve(<i32>(bytes >> 4) + 2);
  return image.data;
}

/** Writes the image, and returns its length. */
export function saveImage(): usize {
  visitState(Job.Measure);
  imageAddress(cursor);
  visitState(Job.Save);
  return cursor;
}

export function loadImage(): void {
  visitState(Job.Load);
  discardGrid();
  slice.running = false;
}

export function hashState(): u64 {
  digest = 0;
  visitState(Job.Hash);
  return scramble(digest);
}

/** Gives back the memory of every list that the next step can make again. */
export function releaseScratch(): void {
  visitState(Job.Spare);
  reposed.spared = true;
  releaseUnspared();
  discardGrid();
}
