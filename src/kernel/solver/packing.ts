// Packs constraints four to a row. They are coloured so that no dynamic body appears twice in a colour; a row takes
// one colour, and so do the rows next to it, which lets the processor overlap them.
import { Chunk, List } from "../memory/list";
import { Lanes } from "./lanes";
import { moverStates, movers } from "./movers";
import { claimSeat, seatOf } from "./seats";

/** The start of every kind of row: the movers at each end, and the records that the lanes came from. */
@unmanaged
export class Row {
  private lanesA: v128;
  private lanesB: v128;
  private lanesOfSources: v128;

  @inline get a(): Lanes {
    return changetype<Lanes>(this);
  }

  @inline get b(): Lanes {
    return changetype<Lanes>(changetype<usize>(this) + offsetof<Row>("lanesB"));
  }

  @inline get sources(): Lanes {
    return changetype<Lanes>(changetype<usize>(this) + offsetof<Row>("lanesOfSources"));
  }
}

@unmanaged
export class Ticket {
  source: usize;
  bodyA: i32;
  bodyB: i32;
  /** Until it is coloured, the first colour to try. */
  colour: i32;
}

const COLOURS = 32;
/** For each colour, the count of its tickets, and later its next lane. The last is for those with no colour left. */
const LANES_BYTES: i32 = 4 * (COLOURS + 4);
const LANES = memory.data(LANES_BYTES, 16);
/** What empty lanes read and write. */
const BLANK_BYTES: i32 = 128;
const BLANK = memory.data(BLANK_BYTES, 16);

export function issue(tickets: List<Ticket>, source: usize, bodyA: i32, bodyB: i32, firstColour: i32): void {
  const ticket = tickets.push();
  ticket.source = source;
  ticket.bodyA = bodyA;
  ticket.bodyB = bodyB;
  ticket.colour = firstColour;
  claimSeat(bodyA);
  claimSeat(bodyB);
}

function colour(tickets: List<Ticket>): void {
  for (let i = 0; i < LANES_BYTES; i += 16) v128.store(LANES + i, i32x4.splat(0));
  for (let i = 0, count = tickets.count; i < count; i++) {
    const ticket = tickets.at(i);
    const a = seatOf(ticket.bodyA);
    const b = seatOf(ticket.bodyB);
    const free = ~(a.colours | b.colours) & (-1 << ticket.colour);
    // Walls take the last colours, so that they have the last word.
    const chosen = free === 0 ? COLOURS : select(ctz(free), 31 - clz(free), a.exclusive & b.exclusive);
    a.colours |= a.exclusive & (1 << chosen);
    b.colours |= b.exclusive & (1 << chosen);
    ticket.colour = chosen;
    store<i32>(LANES + 4 * chosen, load<i32>(LANES + 4 * chosen) + (chosen === COLOURS ? 4 : 1));
  }
}

/** The body's mover. Its colours are free again for the next kind of row. */
function takeMover(body: i32): usize {
  const seat = seatOf(body);
  seat.colours = 0;
  return changetype<usize>(movers.at(seat.slot));
}

function blank(row: Row): void {
  row.a.fill(movers.data);
  row.b.fill(movers.data);
  row.sources.fill(BLANK);
}

/** Sizes `rows` for the tickets, at `stride` bytes a row, and fills in the start of each. */
export function pack(tickets: List<Ticket>, rows: List<Chunk>, stride: usize): void {
  rows.count = 0;
  if (tickets.count === 0) return;
  for (let i = 0; i < BLANK_BYTES; i += 16) v128.store(BLANK + i, i32x4.splat(0));
  colour(tickets);
  let rowCount = 0;
  for (let i = 0; i <= COLOURS; i++) rowCount += (load<i32>(LANES + 4 * i) + 3) >> 2;
  rows.resize(rowCount * <i32>(stride >> 4));
  let start = 0;
  for (let i = 0; i <= COLOURS; i++) {
    const lanes = load<i32>(LANES + 4 * i);
    store<i32>(LANES + 4 * i, 4 * start);
    const end = start + ((lanes + 3) >> 2);
    for (let row = i === COLOURS ? start : max(start, end - 1); row < end; row++) {
      blank(changetype<Row>(rows.data + <usize>row * stride));
    }
    start = end;
  }
  for (let i = 0, count = tickets.count; i < count; i++) {
    const ticket = tickets.at(i);
    const lane = load<i32>(LANES + 4 * ticket.colour);
    store<i32>(LANES + 4 * ticket.colour, lane + (ticket.colour === COLOURS ? 4 : 1));
    const row = changetype<Row>(rows.data + <usize>(lane >> 2) * stride);
    row.a.set(lane & 3, takeMover(ticket.bodyA));
    row.b.set(lane & 3, takeMover(ticket.bodyB));
    row.sources.set(lane & 3, ticket.source);
  }
}

const stateLanes = changetype<Lanes>(memory.data(16, 16));

/** The lanes of the states that go with these movers. */
export function statesOf(lanes: Lanes): Lanes {
  const offsets = i32x4.sub(v128.load(changetype<usize>(lanes)), i32x4.splat(<i32>movers.data));
  v128.store(changetype<usize>(stateLanes), i32x4.add(i32x4.shl(offsets, 1), i32x4.splat(<i32>moverStates.data)));
  return stateLanes;
}

export function endOf(rows: List<Chunk>): usize {
  return rows.data + 16 * <usize>rows.count;
}

export const enum Pass {
  /** Applies the impulses that the last slice ended with. */
  Warm,
  /** Soft: works off overlap and drift. */
  Push,
  /** Rigid: takes back the speed that the push added. */
  Relax,
}
