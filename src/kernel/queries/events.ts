// The order in which a step's events are delivered: by time, and as they were recorded among equals.
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { events } from "../state/events";

const ORDERS = memory.data(2 * BLOCK_BYTES, 16);

function timeAt(order: Ints, place: i32): f64 {
  return events.at(order.at(place)).time;
}

function merge(from: Ints, to: Ints, start: i32, middle: i32, end: i32): void {
  let left = start;
  let right = middle;
  while (left < middle && right < end) {
    const overtakes = <i32>(timeAt(from, right) < timeAt(from, left));
    to.append(from.at(select(right, left, overtakes)));
    right += overtakes;
    left += 1 - overtakes;
  }
  while (left < middle) to.append(from.at(left++));
  while (right < end) to.append(from.at(right++));
}

function ordersAt(round: i32): Ints {
  return changetype<Ints>(ORDERS + BLOCK_BYTES * (round & 1));
}

/** Returns the events' indices. This is a merge sort, from the bottom up. */
export function orderEvents(): Ints {
  const count = events.count;
  ordersAt(0).clear(count);
  let sorted = true;
  for (let i = 0; i < count; i++) {
    ordersAt(0).append(i);
    sorted = sorted && (i === 0 || events.at(i - 1).time <= events.at(i).time);
  }
  let round = 0;
  for (let width = 1; !sorted && width < count; width *= 2) {
    const from = ordersAt(round++);
    const to = ordersAt(round);
    to.clear(count);
    for (let i = 0; i < count; i += 2 * width) merge(from, to, i, min(i + width, count), min(i + 2 * width, count));
  }
  return ordersAt(round);
}
