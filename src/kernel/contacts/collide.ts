// Looks once at every active contact, and hands it to the solver, to the watch for hits, or to neither.
import { cellsUnder, rangeHas } from "../geometry/tiles";
import { length, most } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { overlap } from "../pairs/bounds";
import { wake } from "../sleep/wake";
import { Body, BodyFlag, bodies } from "../state/body";
import { active, activeSet, Contact, ContactFlag, contacts, solved, watched } from "../state/contact";
import { activeJoints } from "../state/joint";
import { ShapeFlag, shapes } from "../state/shape";
import { slice } from "../state/world";
import {
  BUSY,
  BUSY_STRAIN,
  CONTACT_HERTZ,
  FORESIGHT,
  HEAPED,
  HEAPED_PUSH,
  NEIGHBOUR,
  RELEASE,
  SETTLED_SPEED,
  SLACKENED,
  SOFT_TRAVEL,
  STRAIN,
  TOUCH,
} from "../tolerances";
import { arrivals, expectArrival } from "./arrivals";
import { removeContact, restitutionOf } from "./lifetime";
import { isWrongWay, measureDiscs, noteWhirl, seamDepth, updateHulls } from "./measure";
import { isInCommotion, isSlight, slowestFlight } from "./rebound";
import { beginTouch, endTouch, inheritTouch } from "./touch";

/** Touches end after all have begun, so that a body sliding from piece to piece stays in touch. */
const parting = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
const over = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** Contacts that an edit made active, though neither body is awake. */
const idle = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** Sensors that something is in, or may enter. */
export const sensing = changetype<Ints>(memory.data(BLOCK_BYTES, 16));

/** The sink for each unit of force times inverse mass, at base stiffness; 2.5 allows for a corner's lever arm. */
const COMPLIANCE: f64 = 2.5 / (4 * Math.PI * Math.PI * CONTACT_HERTZ * CONTACT_HERTZ);
/** A loaded contact trembles, so it takes this many times the slowest flight to count as a bounce. */
const LOADED_FLIGHT: f64 = 4;

function boundsMeet(contact: Contact): bool {
  const a = shapes.at(contact.shapeA);
  const bounds = shapes.at(contact.shapeB).bounds;
  return a.is(ShapeFlag.Tiles) ? rangeHas(cellsUnder(a, bounds), a, contact.cell) : overlap(a.bounds, bounds);
}

/** The fastest approach among the points within `reach`, or that at the deepest. */
function closingOf(contact: Contact, a: Body, b: Body, reach: f64): f64 {
  if (!contact.is(ContactFlag.TwoPoints)) return contact.closingAt(0, a, b);
  const deeper = <i32>(contact.point(1).separation < contact.point(0).separation);
  const closing = contact.closingAt(deeper, a, b);
  return contact.point(1 - deeper).separation > reach ? closing : most(closing, contact.closingAt(1 - deeper, a, b));
}

function noteLoad(contact: Contact, a: Body, b: Body, gap: f64): void {
  const sink = f32x4.splat(<f32>-gap);
  a.nextSink = f32x4.extract_lane(f32x4.pmax(f32x4.splat(a.nextSink), sink), 0);
  b.nextSink = f32x4.extract_lane(f32x4.pmax(f32x4.splat(b.nextSink), sink), 0);
  // Overlap that no load explains is no strain.
  const strain = -most(gap, -COMPLIANCE * <f64>(contact.force * contact.inverseMass));
  const limit = STRAIN * slice.patience * contact.size;
  // Only a load that has settled is worth more substeps; a blow's is over at once.
  const settled = abs(b.vx - a.vx) + abs(b.vy - a.vy) < SETTLED_SPEED * contact.size;
  const flags =
    <u32>(strain > limit && settled) * BodyFlag.Strained + <u32>(strain > SLACKENED * limit) * BodyFlag.Taut;
  a.flags |= flags;
  b.flags |= flags;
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
  solved.push(index);
  if (gap < -0.5 * contact.radii && min(a.contactCount, b.contactCount) >= HEAPED) ease(contact);
  noteLoad(contact, a, b, gap);
  if (!(a.flags & b.flags & BodyFlag.Awake)) {
    wake(contact.bodyA);
    wake(contact.bodyB);
  }
  if (!contact.is(ContactFlag.Discs | ContactFlag.Crowd)) noteWhirl(contact, a, b);
  if ((contact.flags & (ContactFlag.Mutual | ContactFlag.Whirling)) !== ContactFlag.Mutual) watched.push(index);
}

function watch(index: i32, contact: Contact): void {
  contact.unload();
  watched.push(index);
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

function keepTouch(index: i32, contact: Contact, a: Body, b: Body, gap: f64): void {
  if (!contact.is(ContactFlag.Crowd)) {
    const closing = closingOf(contact, a, b, RELEASE * contact.size);
    const flight = slowestFlight(a, b, contact.nx, contact.ny, contact.size);
    // The old force would only mark a leaving body as held, and cost it its exact flight.
    if (-closing > LOADED_FLIGHT * flight) contact.unload();
    const bounce = contact.force > 0 ? LOADED_FLIGHT * flight : flight;
    const bounces = contact.is(ContactFlag.Bouncy) && closing * restitutionOf(contact) > bounce;
    if (bounces && !(isInCommotion(contact, a, b) && isSlight(contact, closing))) {
      watch(index, contact);
      return;
    }
  }
  handOver(index, contact, a, b, gap);
}

/** Whether the solver may take the coming meeting: no exact flight is at stake, and the pair is slow. */
function isSoft(contact: Contact, a: Body, b: Body): bool {
  if (!contact.is(ContactFlag.Crowd)) {
    const dead = !contact.is(ContactFlag.Bouncy) && !slice.untilHit && ((a.flags | b.flags) & BodyFlag.Held) !== 0;
    if (!dead && !(isInCommotion(contact, a, b) && isSlight(contact, closingOf(contact, a, b, Infinity)))) return false;
  }
  return length(b.vx - a.vx, b.vy - a.vy) * slice.span < 0.5 * SOFT_TRAVEL * contact.radii;
}

function approach(index: i32, contact: Contact, a: Body, b: Body, gap: f64): void {
  const size = <f64>contact.size;
  const soft = isSoft(contact, a, b);
  if (gap > TOUCH * size) {
    const closing = soft ? closingOf(contact, a, b, Infinity) : 0;
    const near = soft && gap < most(closing * slice.span, 0) + FORESIGHT * size;
    if (near && !(contact.is(ContactFlag.OneWay) && isWrongWay(contact, contact.nx, contact.ny))) {
      expectArrival(index, gap, closing);
      handOver(index, contact, a, b, gap);
    } else watch(index, contact);
    return;
  }
  const closing = closingOf(contact, a, b, TOUCH * size);
  const flight = slowestFlight(a, b, contact.nx, contact.ny, size);
  if (closing > flight ? !soft : -closing > flight && gap > -RELEASE * size && !contact.is(ContactFlag.Crowd)) {
    watch(index, contact);
    return;
  }
  if (closing > flight) expectArrival(index, gap, closing);
  else beginTouch(contact, 0);
  handOver(index, contact, a, b, gap);
}

/** The rare kinds: sensors, one-way shapes and seams. Returns whether the contact has been dealt with. */
function sortSpecial(index: i32, contact: Contact, a: Body, b: Body, gap: f64): bool {
  if (contact.is(ContactFlag.Sensor)) {
    if (gap < -TOUCH * contact.size) beginTouch(contact, 0);
    sensing.push(index);
    watched.push(index);
    return true;
  }
  const passing = contact.is(ContactFlag.OneWay) && isPassing(contact, a, b, gap);
  if (!passing && !contact.is(ContactFlag.Pointless)) return false;
  const near = gap <= RELEASE * contact.size;
  if (contact.is(ContactFlag.Touching) && (passing || !near)) parting.push(index);
  if (gap <= TOUCH * contact.size) contact.flags |= ContactFlag.Skimming;
  watch(index, contact);
  return true;
}

/** Whether the solver may have a pair of crowded bodies: they are piled up, or are falling into a pile. */
function isCrowd(contact: Contact, bodyFlags: u32): bool {
  if (slice.untilHit) return false;
  return (bodyFlags & BodyFlag.Held) !== 0 || (slice.gravity > 0 && !contact.is(ContactFlag.Lossless));
}

function collideOne(index: i32): void {
  const contact = contacts.at(index);
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  const either = a.flags | b.flags;
  if (contact.is(ContactFlag.Doomed) || (either & BodyFlag.Moved && !boundsMeet(contact))) {
    over.push(index);
    return;
  }
  if (contact.is(ContactFlag.Discs)) measureDiscs(contact, a, b);
  else updateHulls(contact, a, b);
  const crowd = (a.flags & b.flags & BodyFlag.Crowded) !== 0 && isCrowd(contact, either);
  contact.flags = (contact.flags & ~ContactFlag.OfOneSlice) | (crowd ? ContactFlag.Crowd : 0);
  const gap = contact.gap;
  const size = <f64>contact.size;
  const solidPair = (contact.flags & (ContactFlag.Mutual | ContactFlag.Sensor)) === ContactFlag.Mutual;
  const neighbour = <i32>solidPair & <i32>(gap < NEIGHBOUR * size);
  a.neighbours += neighbour;
  b.neighbours += neighbour;
  if (!(either & BodyFlag.Awake)) idle.push(index);
  if (
    contact.is(ContactFlag.Sensor | ContactFlag.OneWay | ContactFlag.Pointless) &&
    sortSpecial(index, contact, a, b, gap)
  ) {
    return;
  }
  if (either & BodyFlag.Compound && !contact.is(ContactFlag.Touching) && gap <= RELEASE * size) {
    if (abs(closingOf(contact, a, b, 0)) * slice.brief < RELEASE * size) inheritTouch(contact);
  }
  if (contact.is(ContactFlag.Touching)) {
    if (gap <= RELEASE * size) {
      keepTouch(index, contact, a, b, gap);
      return;
    }
    parting.push(index);
  }
  approach(index, contact, a, b, gap);
}

export function collide(): void {
  solved.count = 0;
  watched.count = 0;
  sensing.count = 0;
  arrivals.count = 0;
  parting.count = 0;
  over.count = 0;
  idle.count = 0;
  activeSet.listInto(active);
  slice.patience = active.count + activeJoints.count > BUSY ? BUSY_STRAIN : 1;
  // Waking an island lengthens the list.
  for (let i = 0; i < active.count; i++) collideOne(active.at(i));
  for (let i = 0; i < idle.count; i++) {
    const contact = contacts.at(idle.at(i));
    if (!((bodies.at(contact.bodyA).flags | bodies.at(contact.bodyB).flags) & BodyFlag.Awake))
      activeSet.remove(idle.at(i));
  }
  for (let i = 0; i < parting.count; i++) endTouch(contacts.at(parting.at(i)), 0);
  for (let i = 0; i < over.count; i++) removeContact(over.at(i));
}
