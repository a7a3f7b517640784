// The order in which a step's events are delivered: by time, and as they were recorded among equals.
import { BLOCK_BYTES } from "../memory/block";
import { List } from "../memory/list";
import { events } from "../state/events";

/** An event's place in the order. */
@unmanaged
export class Turn {
  time: f64;
  event: i32;
}

const TURNS = memory.data(2 * BLOCK_BYTES, 16);

function turnsOf(round: i32): List<Turn> {
  return changetype<List<Turn>>(TURNS + BLOCK_BYTES * (round & 1));
}

function merge(from: List<Turn>, to: List<Turn>, start: i32, middle: i32, end: i32): void {
  for (let i = start, left = start, right = middle; i < end; i++) {
    const bothLeft = left < middle && right < end;
    const overtakes = bothLeft ? <i32>(from.at(right).time < from.at(left).time) : <i32>(right < end);
    v128.store(
      changetype<usize>(to.at(i)),
      v128.load(changetype<usize>(from.at(left + ((right - left) & -overtakes)))),
    );
    right += overtakes;
    left += 1 - overtakes;
  }
}

/** This is a merge sort, from the bottom up. */
export function orderEvents(): List<Turn> {
  const count = events.count;
  turnsOf(0).resize(count);
  let sorted = true;
  for (let i = 0; i < count; i++) {
    turnsOf(0).at(i).time = events.at(i).time;
    turnsOf(0).at(i).event = i;
    sorted = sorted && (i === 0 || events.at(i - 1).time <= events.at(i).time);
  }
  let round = 0;
  for (let width = 1; !sorted && width < count; width *= 2) {
    const from = turnsOf(round++);
    const to = turnsOf(round);
    to.resize(count);
    for (let i = 0; i < count; i += 2 * width) merge(from, to, i, min(i + width, count), min(i + 2 * width, count));
  }
  return turnsOf(round);
}
