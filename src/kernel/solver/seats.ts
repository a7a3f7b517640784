// What the solver needs to know of a body while it sorts constraints: four numbers, so that they all stay in cache.
import { BLOCK_BYTES } from "../memory/block";
import { List } from "../memory/list";

@unmanaged
export class Seat {
  /** Not 0 while it has a constraint and waits for a slot. */
  claimed: u32;
  /** Its place among the movers; 0 if it is static. */
  slot: i32;
  /** The colours that its constraints have taken. */
  colours: u32;
  /** All ones if it is dynamic. Any other body may appear twice in a colour. */
  exclusive: u32;
}

const seats = changetype<List<Seat>>(memory.data(BLOCK_BYTES, 16));
const CLAIMED = memory.data<i32>([1, 0, 0, 0], 16);

export function arrangeSeats(bodyCount: i32): void {
  seats.resize(bodyCount + 1);
}

/** NONE has one too, for the fixed end of a target joint. */
export function seatOf(body: i32): Seat {
  return seats.at(body + 1);
}

/** Until it is given a slot, the body counts as static. */
export function claimSeat(body: i32): void {
  v128.store(changetype<usize>(seatOf(body)), v128.load(CLAIMED));
}
