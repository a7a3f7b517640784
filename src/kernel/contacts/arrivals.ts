// Meetings that the solver took. They are reported, and given their rebound, at the end of the slice.
import { axis, findAxis } from "../geometry/axis";
import { findManifold, manifoldPoint } from "../geometry/manifold";
import { clamp, most } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { List } from "../memory/list";
import { Body, bodies } from "../state/body";
import { Contact, ContactFlag, contacts } from "../state/contact";
import { describeHit, EventKind, isHeard, record } from "../state/events";
import { slice, world } from "../state/world";
import { TOUCH } from "../tolerances";
import { restitutionOf } from "./lifetime";
import { placePair } from "./measure";
import { slowestFlight } from "./rebound";
import { beginTouch } from "./touch";

@unmanaged
export class Arrival {
  contact: i32;
  time: f32;
  closing: f64;
}

export const arrivals = changetype<List<Arrival>>(memory.data(BLOCK_BYTES, 16));
/** In a crowd a bounce is soon smothered, so only one this many times the slowest flight is worth giving. */
const CROWD_FLIGHT: f64 = 8;

export function expectArrival(contact: i32, gap: f64, closing: f64): void {
  const arrival = arrivals.push();
  arrival.contact = contact;
  arrival.closing = closing;
  arrival.time = <f32>(closing > 0 ? gap / closing : Infinity);
}

/** Brings the pair's parting speed up to `speed`, and returns the impulse. */
function rebound(contact: Contact, a: Body, b: Body, speed: f64): f64 {
  const last = contact.pointCount - 1;
  const leverA = 0.5 * (contact.point(0).leverA + contact.point(last).leverA);
  const leverB = 0.5 * (contact.point(0).leverB + contact.point(last).leverB);
  const closing = 0.5 * (contact.closingAt(0, a, b) + contact.closingAt(last, a, b));
  const give = a.inverseMass + b.inverseMass + a.inverseInertia * leverA * leverA + b.inverseInertia * leverB * leverB;
  const impulse = clamp((closing + speed) / give, 0, contact.is(ContactFlag.Crowd) ? contact.impulse : Infinity);
  a.kick(-impulse * contact.nx, -impulse * contact.ny, -impulse * leverA);
  b.kick(impulse * contact.nx, impulse * contact.ny, impulse * leverB);
  return impulse;
}

function report(contact: Contact, time: f64, closing: f64, impulse: f64): void {
  const b = bodies.at(contact.bodyB);
  placePair(contact, time);
  findAxis();
  findManifold(0);
  const point = manifoldPoint(0);
  const event = record(EventKind.Hit, contact.bodyA, contact.bodyB, time);
  describeHit(event, b.x + point.x, b.y + point.y, axis.nx, axis.ny, closing, impulse);
}

export function settleArrivals(elapsed: f64): void {
  for (let i = 0; i < arrivals.count; i++) {
    const arrival = arrivals.at(i);
    const contact = contacts.at(arrival.contact);
    const met = contact.impulse > 0 || contact.gap <= TOUCH * contact.size;
    // A hit that has since dealt with the pair clears its place in the solver.
    if (!met || (contact.flags & (ContactFlag.Touching | ContactFlag.Solved)) !== ContactFlag.Solved) continue;
    const a = bodies.at(contact.bodyA);
    const b = bodies.at(contact.bodyB);
    const time = most(clamp(arrival.time, 0, slice.span), most(a.since, b.since));
    if (time > elapsed) continue;
    const wereApart = beginTouch(contact, time);
    if (contact.impulse === 0 || arrival.closing <= 0) continue;
    let impulse = <f64>contact.impulse;
    if (contact.is(ContactFlag.Bouncy)) {
      const speed = restitutionOf(contact) * arrival.closing;
      const slowest =
        (contact.is(ContactFlag.Crowd) ? CROWD_FLIGHT : 1) * slowestFlight(a, b, contact.nx, contact.ny, contact.size);
      if (speed > most(slowest, world.minBounceSpeed)) impulse += rebound(contact, a, b, speed);
    }
    if (wereApart && isHeard(EventKind.Hit)) report(contact, time, arrival.closing, impulse);
  }
}
