// What happened, kept until the library hands it to listeners.
import { BLOCK_BYTES } from "../memory/block";
import { List, zero } from "../memory/list";
import { slice, world } from "./world";

export const enum EventKind {
  Hit,
  Begin,
  End,
  Break,
  /** A member of the swarm `a` bounced off, or was removed by, the body `b`. */
  MemberBounce,
  MemberRemoval,
}

@unmanaged
export class Event {
  kind: i32;
  a: i32;
  b: i32;
  time: f64;
  x: f64;
  y: f64;
  nx: f64;
  ny: f64;
  speed: f64;
  impulse: f64;
  member: f64;
}

export const events = changetype<List<Event>>(memory.data(BLOCK_BYTES, 16));
const unheard = changetype<Event>(memory.data(offsetof<Event>() + 16, 16));

/** A bit for each kind that has a listener. It is no part of the state, and changes nothing else. */
let heard: u32 = 0;

export function listenFor(kinds: u32): void {
  heard = kinds;
}

export function isHeard(kind: EventKind): bool {
  return (heard & (1 << kind)) !== 0;
}

/** An event `at` seconds into the slice, for the caller to fill in. One from between steps waits for the next. */
export function record(kind: EventKind, a: i32, b: i32, at: f64): Event {
  if (slice.running && !isHeard(kind)) return unheard;
  const event = zero<Event>(events.push());
  event.kind = kind;
  event.a = a;
  event.b = b;
  event.time = world.time + at;
  return event;
}

export function describeHit(event: Event, x: f64, y: f64, nx: f64, ny: f64, speed: f64, impulse: f64): void {
  event.x = x;
  event.y = y;
  event.nx = nx;
  event.ny = ny;
  event.speed = speed;
  event.impulse = impulse;
}
