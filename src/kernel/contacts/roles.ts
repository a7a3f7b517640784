// What each measured contact is for in this slice: the solver takes it, or it is watched for hits.
import { least, length, most } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { wake } from "../sleep/wake";
import { Body, BodyFlag } from "../state/body";
import { Contact, ContactFlag, sensing, solved, watched } from "../state/contact";
import { slice } from "../state/world";
import { CHATTER, FORESIGHT, HEAPED, HEAPED_PUSH, NEIGHBOUR, RELEASE, SOFT_TRAVEL, TOUCH, UNEVEN } from "../tolerances";
import { expectArrival } from "./arrivals";
import { restitutionOf } from "./lifetime";
import { noteLoad, noteSink } from "./load";
import { isWrongWay, noteWhirl, seamDepth } from "./measure";
import { isInCommotion, isSlight, slowestFlight } from "./rebound";
import { beginTouch, inheritTouch } from "./touch";

/** Touches end after all have begun, so that a body sliding from piece to piece stays in touch. */
export const parting = changetype<Ints>(memory.data(BLOCK_BYTES, 16));

/** A loaded contact trembles, so it takes this many times the slowest flight to count as a bounce. */
const LOADED_FLIGHT: f64 = 4;

/** The fastest approach among the points within `reach`, or that at the deepest. */
function closingOf(contact: Contact, a: Body, b: Body, reach: f64): f64 {
  if (!contact.is(ContactFlag.TwoPoints)) return contact.closingAt(0, a, b);
  const deeper = <i32>(contact.point(1).separation < contact.point(0).separation);
  const closing = contact.closingAt(deeper, a, b);
  return contact.point(1 - deeper).separation > reach ? closing : most(closing, contact.closingAt(1 - deeper, a, b));
}

/** In a heap made on one spot each body has dozens of deep contacts, whose pushes add up: each must be gentle. */
function ease(contact: Contact): void {
  contact.unload();
  contact.drift = Infinity;
  const deepest = <f32>(-HEAPED_PUSH * contact.size);
  for (let i = 0; i < contact.pointCount; i++) contact.point(i).separation = max(contact.point(i).separation, deepest);
}

function handOver(index: i32, contact: Contact, a: Body, b: Body, gap: f64): void {
  contact.flags |= ContactFlag.Solved;
  solved.append(index);
  if (gap < -contact.meanSize && min(a.contactCount, b.contactCount) >= HEAPED) ease(contact);
  if (!(a.flags & b.flags & BodyFlag.Vast)) noteLoad(contact, a, b, gap);
  if (!(a.flags & b.flags & BodyFlag.Awake)) {
    wake(contact.bodyA);
    wake(contact.bodyB);
  }
  if (!contact.is(ContactFlag.Discs)) {
    noteSink(a, b, gap);
    if (!contact.is(ContactFlag.Crowd)) noteWhirl(contact, a, b);
  }
  if ((contact.flags & (ContactFlag.Mutual | ContactFlag.Whirling)) !== ContactFlag.Mutual) watched.append(index);
}

/** Keeps track of a body's way through a one-way shape. Returns whether it is on that way. */
function isPassing(contact: Contact, a: Body, b: Body, gap: f64): bool {
  const release = RELEASE * contact.size;
  if (contact.is(ContactFlag.Dropping) && isWrongWay(contact, contact.nx, contact.ny))
    contact.flags &= ~ContactFlag.Dropping;
  if (gap > (contact.is(ContactFlag.Dropping) ? NEIGHBOUR * contact.size : 0)) {
    contact.flags &= ~(ContactFlag.Passing | ContactFlag.Dropping);
  } else if (!contact.is(ContactFlag.Pointless)) {
    const cameInside = !contact.is(ContactFlag.Touching) && gap < -release - seamDepth(contact, a, b);
    if (cameInside || isWrongWay(contact, contact.nx, contact.ny)) contact.flags |= ContactFlag.Passing;
  }
  return contact.is(ContactFlag.Passing);
}

/** Whether a pair that touches is about to bounce. */
function bouncesOff(contact: Contact, a: Body, b: Body): bool {
  const closing = closingOf(contact, a, b, RELEASE * contact.size);
  const flight = slowestFlight(a, b, contact.nx, contact.ny, contact.size);
  // The old force would only mark a leaving body as held, and cost it its exact flight.
  if (-closing > LOADED_FLIGHT * flight) contact.unload();
  const slowest = contact.force > 0 ? LOADED_FLIGHT * flight : flight;
  if (!contact.is(ContactFlag.Bouncy) || closing * restitutionOf(contact) <= slowest) return false;
  return !isInCommotion(contact, a, b) || !isSlight(contact, closing);
}

function isUneven(contact: Contact, a: Body, b: Body): bool {
  const light = a.inverseMass > b.inverseMass ? a : b;
  const ratio = light.inverseMass / least(a.inverseMass, b.inverseMass);
  return contact.is(ContactFlag.Mutual) && ratio > UNEVEN && !light.is(BodyFlag.Vast);
}

/** Whether the solver may take the coming meeting: no exact flight is at stake, and the pair is slow. */
function isSoft(contact: Contact, a: Body, b: Body, closing: f64): bool {
  if (!contact.is(ContactFlag.Crowd)) {
    // The solver passes a heavy body's blow through a light one as a spring would, and throws it back.
    if (closing * slice.span > CHATTER * contact.size && isUneven(contact, a, b)) return false;
    const dead = !contact.is(ContactFlag.Bouncy) && !slice.untilHit && ((a.flags | b.flags) & BodyFlag.Held) !== 0;
    if (!dead && !(isInCommotion(contact, a, b) && isSlight(contact, closing))) return false;
  }
  return length(b.vx - a.vx, b.vy - a.vy) * slice.span < SOFT_TRAVEL * contact.meanSize;
}

function isAboutToMeet(index: i32, contact: Contact, a: Body, b: Body, gap: f64): bool {
  const closing = contact.is(ContactFlag.TwoPoints) ? closingOf(contact, a, b, Infinity) : contact.closingAt(0, a, b);
  if (gap >= most(closing * slice.span, 0) + FORESIGHT * contact.size || !isSoft(contact, a, b, closing)) return false;
  if (contact.is(ContactFlag.OneWay) && isWrongWay(contact, contact.nx, contact.ny)) return false;
  expectArrival(index, gap, closing);
  return true;
}

/** For a pair with no gap that was not touching: it is not for the solver if it is about to hit, or is leaving. */
function hasMet(index: i32, contact: Contact, a: Body, b: Body, gap: f64): bool {
  const size = <f64>contact.size;
  const closing = closingOf(contact, a, b, TOUCH * size);
  const flight = slowestFlight(a, b, contact.nx, contact.ny, size);
  if (closing > flight) {
    if (!isSoft(contact, a, b, closing)) return false;
    expectArrival(index, gap, closing);
    return true;
  }
  if (-closing > flight && gap > -RELEASE * size && !contact.is(ContactFlag.Crowd)) return false;
  beginTouch(contact, 0);
  return true;
}

/** The rare kinds: sensors, one-way shapes and seams. */
function isIntangible(index: i32, contact: Contact, a: Body, b: Body, gap: f64): bool {
  if (contact.is(ContactFlag.Sensor)) {
    if (gap < -TOUCH * contact.size) beginTouch(contact, 0);
    sensing.push(index);
    return true;
  }
  const passing = contact.is(ContactFlag.OneWay) && isPassing(contact, a, b, gap);
  if (!passing && !contact.is(ContactFlag.Pointless)) return false;
  if (contact.is(ContactFlag.Touching) && (passing || gap > RELEASE * contact.size)) parting.push(index);
  if (gap <= TOUCH * contact.size) contact.flags |= ContactFlag.Skimming;
  return true;
}

/** A piece that comes to rest beside one that touches already joins in that touch. */
function joinTouch(contact: Contact, a: Body, b: Body): void {
  if (abs(closingOf(contact, a, b, 0)) * slice.brief < RELEASE * contact.size) inheritTouch(contact);
}

/** Returns whether the solver takes the contact. */
function isForSolver(index: i32, contact: Contact, a: Body, b: Body, gap: f64): bool {
  const near = gap <= RELEASE * contact.size;
  if (contact.is(ContactFlag.Sensor | ContactFlag.OneWay | ContactFlag.Pointless)) {
    const apart = !near && !contact.is(ContactFlag.Sensor | ContactFlag.OneWay | ContactFlag.Touching);
    if (apart || isIntangible(index, contact, a, b, gap)) return false;
  }
  if (!near) {
    if (contact.is(ContactFlag.Touching)) parting.push(index);
  } else {
    if (!contact.is(ContactFlag.Touching) && (a.flags | b.flags) & BodyFlag.Compound) joinTouch(contact, a, b);
    if (contact.is(ContactFlag.Touching)) return contact.is(ContactFlag.Crowd) || !bouncesOff(contact, a, b);
  }
  return gap > TOUCH * contact.size ? isAboutToMeet(index, contact, a, b, gap) : hasMet(index, contact, a, b, gap);
}

/** There must be room in `solved` and `watched`. */
export function assignRole(index: i32, contact: Contact, a: Body, b: Body, gap: f64): void {
  if (isForSolver(index, contact, a, b, gap)) handOver(index, contact, a, b, gap);
  else {
    contact.unload();
    watched.append(index);
  }
}
