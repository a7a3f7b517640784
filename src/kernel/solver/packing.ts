// Packs constraints four to a row. They are coloured so that no dynamic body appears twice in a colour; a row takes
// one colour, and so do the rows next to it, which lets the processor overlap them.
import { Chunk, List } from "../memory/list";
import { Lanes } from "./lanes";
import { moverStates, movers } from "./movers";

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
  slotA: i32;
  slotB: i32;
  /** Until it is coloured, the first colour to try. */
  colour: i32;
}

const COLOURS = 32;
/** For each colour, the count of its tickets, and later its next lane. The last is for those with no colour left. */
const LANES = memory.data(4 * (COLOURS + 1), 16);
/** What empty lanes read and write. */
const BLANK_BYTES: i32 = 256;
const BLANK = memory.data(BLANK_BYTES, 16);

export function issue(tickets: List<Ticket>, source: usize, slotA: i32, slotB: i32, firstColour: i32): void {
  const ticket = tickets.push();
  ticket.source = source;
  ticket.slotA = slotA;
  ticket.slotB = slotB;
  ticket.colour = firstColour;
}

function colour(tickets: List<Ticket>): void {
  memory.fill(LANES, 0, 4 * (COLOURS + 1));
  for (let i = 1; i < moverStates.count; i++) moverStates.at(i).colours = 0;
  for (let i = 0, count = tickets.count; i < count; i++) {
    const ticket = tickets.at(i);
    const a = moverStates.at(ticket.slotA);
    const b = moverStates.at(ticket.slotB);
    const free = ~(a.colours | b.colours) & (-1 << ticket.colour);
    // Walls take the last colours, so that they have the last word.
    const chosen = free === 0 ? COLOURS : a.dynamic && b.dynamic ? ctz(free) : 31 - clz(free);
    a.colours |= (<u32>a.dynamic) << chosen;
    b.colours |= (<u32>b.dynamic) << chosen;
    ticket.colour = chosen;
    store<i32>(LANES + 4 * chosen, load<i32>(LANES + 4 * chosen) + (chosen === COLOURS ? 4 : 1));
  }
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
  memory.fill(BLANK, 0, BLANK_BYTES);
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
    row.a.set(lane & 3, changetype<usize>(movers.at(ticket.slotA)));
    row.b.set(lane & 3, changetype<usize>(movers.at(ticket.slotB)));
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
