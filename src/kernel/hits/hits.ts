// Hits in time order: take the earliest, resolve it, and predict again for the bodies whose paths it changed.
import { isWrongWay, seamDepth } from "../contacts/measure";
import { beginTouch } from "../contacts/touch";
import { axis, findAxis, onlyClips } from "../geometry/axis";
import { findManifold, manifoldPoint } from "../geometry/manifold";
import { most } from "../maths";
import { NONE } from "../memory/list";
import { advance, followVelocity } from "../motion/paths";
import { widenBounds } from "../pairs/pairs";
import { strays } from "../solver/movers";
import { awake, Body, BodyFlag, bodies } from "../state/body";
import { Contact, ContactFlag, contacts, fresh, sensing, watched } from "../state/contact";
import { farBody, nextLink } from "../state/links";
import { slice } from "../state/world";
import { IMPACT_SLACK } from "../tolerances";
import { gatherGroup, members } from "./group";
import { hitDepth, isGuarded, placeForHit, predict, staysClear } from "./predict";
import { dropEarliest, queue } from "./queue";
import { strike } from "./strike";
import { noteStart, starts } from "./struck";

/** A body's changes of path in one slice; and what is left of that once the slice's work is spent. */
const MOST_HITS = 4096;
const MOST_HITS_WHEN_SPENT = 4;
/** Predictions in one slice, besides a share for each awake body. */
const BASE_WORK = 50000;
const WORK_PER_BODY = 100;
/** Guards take turns in a wedge, and would go on for ever. */
const GUARD_COST = MOST_HITS / 8;
/** Seconds within which hits count as one instant. */
const INSTANT: f64 = 1e-12;

let work = 0;

/** Counts a change of path. Past its budget the body stands still: that cannot tunnel, and it keeps its velocity. */
function spend(body: Body, cost: i32): void {
  body.hits += cost;
  if (body.hits < (work > 0 ? MOST_HITS : MOST_HITS_WHEN_SPENT)) return;
  body.flags |= BodyFlag.Stopped | BodyFlag.Struck;
  body.pathVx = body.pathVy = body.pathSpin = body.ax = body.ay = body.spinGain = 0;
}

function widen(body: Body): void {
  fresh.count = 0;
  widenBounds(body);
  for (let i = 0; i < fresh.count; i++) {
    if (contacts.at(fresh.at(i)).is(ContactFlag.Sensor)) sensing.push(fresh.at(i));
  }
}

function isEarlierMember(body: i32, before: i32): bool {
  for (let i = 0; i < before; i++) if (members.at(i) === body) return true;
  return false;
}

function predictMembers(time: f64): void {
  for (let i = 0; i < members.count; i++) widen(bodies.at(members.at(i)));
  for (let i = 0; i < members.count; i++) {
    for (let link = bodies.at(members.at(i)).firstLink; link !== NONE; link = nextLink(contacts, link)) {
      work--;
      if (!isEarlierMember(farBody(contacts, link), i)) predict(link >> 1, time);
    }
  }
}

/** Stops a body from being pressed further into a wall, and leaves the rest of its solved path alone. */
function guard(contact: Contact, time: f64): void {
  const isA = bodies.at(contact.bodyA).is(BodyFlag.Dynamic);
  const index = isA ? contact.bodyA : contact.bodyB;
  const body = bodies.at(index);
  const nx = isA ? -axis.nx : axis.nx;
  const ny = isA ? -axis.ny : axis.ny;
  const count = findManifold(Infinity);
  const closing = most(0, most(manifoldPoint(0).closing, manifoldPoint(count - 1).closing));
  noteStart(index, body);
  advance(body, time);
  body.pathVx += closing * nx;
  body.pathVy += closing * ny;
  const real = most(
    0,
    closing + (body.pathVx - closing * nx - body.vx) * nx + (body.pathVy - closing * ny - body.vy) * ny,
  );
  body.vx += real * nx;
  body.vy += real * ny;
  body.ax = body.ay = body.spinGain = 0;
  spend(body, GUARD_COST);
  members.count = 0;
  members.push(index);
}

/** Returns whether any path has changed. */
function resolve(index: i32, time: f64): bool {
  const contact = contacts.at(index);
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  placeForHit(contact, a, b, time);
  findAxis();
  if (axis.separation > hitDepth(contact, a, b) + IMPACT_SLACK * contact.size) {
    // The search ran out of rounds short of the hit.
    work -= 20;
    if (work > -BASE_WORK) predict(index, time);
    return false;
  }
  if (contact.is(ContactFlag.Sensor)) {
    beginTouch(contact, time);
    return false;
  }
  if (isGuarded(contact, a, b)) {
    guard(contact, time);
    return true;
  }
  if (!contact.is(ContactFlag.Touching | ContactFlag.Skimming) && onlyClips(seamDepth(contact, a, b))) {
    contact.flags |= ContactFlag.Skimming;
    predict(index, time);
    return false;
  }
  if (contact.is(ContactFlag.OneWay) && isWrongWay(contact, axis.nx, axis.ny)) {
    contact.flags |= ContactFlag.Passing;
    return false;
  }
  gatherGroup(index, time);
  strike(time);
  for (let i = 0; i < members.count; i++) {
    const body = bodies.at(members.at(i));
    body.flags |= BodyFlag.Struck;
    followVelocity(body);
    // What the solver had still to give it was for the velocity that it had before.
    if (body.is(BodyFlag.Held)) body.ax = body.ay = body.spinGain = 0;
    spend(body, 1);
  }
  return true;
}

/** Returns the time reached: the end of the slice, or the first instant with a hit if the step stops there. */
export function resolveHits(): f64 {
  queue.count = starts.count = 0;
  work = BASE_WORK + WORK_PER_BODY * awake.count;
  for (let i = 0; i < strays.count; i++) {
    widen(bodies.at(strays.at(i)));
    for (let j = 0; j < fresh.count; j++) watched.push(fresh.at(j));
  }
  for (let i = 0; i < watched.count; i++) {
    if (!staysClear(contacts.at(watched.at(i)))) predict(watched.at(i), 0);
  }
  let end = slice.span;
  let stopping = false;
  while (queue.count > 0 && queue.at(0).time <= end + INSTANT) {
    const time = stopping ? end : queue.at(0).time;
    const index = queue.at(0).contact;
    const contact = contacts.at(index);
    const current = queue.at(0).hits === bodies.at(contact.bodyA).hits + bodies.at(contact.bodyB).hits;
    dropEarliest();
    if (current && !contact.is(ContactFlag.Passing) && resolve(index, time)) predictMembers(time);
    if (slice.untilHit && slice.hit && !stopping) {
      stopping = true;
      end = time;
    }
  }
  return end;
}
