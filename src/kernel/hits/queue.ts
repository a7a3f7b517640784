// Predicted hits, earliest first: a binary heap. A prediction is not withdrawn when a path changes; it goes stale.
import { BLOCK_BYTES } from "../memory/block";
import { List } from "../memory/list";

@unmanaged
export class Prediction {
  time: f64;
  contact: i32;
  /** The sum of the two bodies' changes of path when it was made. */
  hits: i32;
}

export const queue = changetype<List<Prediction>>(memory.data(BLOCK_BYTES, 16));

export function enqueue(time: f64, contact: i32, hits: i32): void {
  let at = queue.count;
  queue.push();
  for (; at > 0 && queue.at((at - 1) >> 1).time > time; at = (at - 1) >> 1) queue.copy(at, (at - 1) >> 1);
  queue.at(at).time = time;
  queue.at(at).contact = contact;
  queue.at(at).hits = hits;
}

export function dropEarliest(): void {
  const last = queue.count - 1;
  const time = queue.at(last).time;
  let at = 0;
  for (let child = 1; child < last; child = 2 * at + 1) {
    child += <i32>(queue.at(child + 1).time < queue.at(child).time);
    if (queue.at(child).time >= time) break;
    queue.copy(at, child);
    at = child;
  }
  queue.copy(at, last);
  queue.count = last;
}
