// Applies one hit: a rebound or a dead stop, friction, and the events.
import { frictionOf, restitutionOf } from "../contacts/lifetime";
import { isInCommotion, slowestFlight } from "../contacts/rebound";
import { beginTouch, endTouch } from "../contacts/touch";
import { clamp, most } from "../maths";
import { accelerate } from "../motion/paths";
import { Body, BodyFlag, bodies } from "../state/body";
import { Contact, ContactFlag, contacts } from "../state/contact";
import { describeHit, EventKind, record } from "../state/events";
import { materialOf } from "../state/material";
import { slice, world } from "../state/world";
import { CHATTER, LOPSIDED, MOST_BOOST } from "../tolerances";
import { Meeting, meetings, members, rowCount } from "./group";
import { findImpulses, HitRow, hitRow, MOST_ROWS } from "./impulses";

/** Hits in one slice after which a slow pair stops bouncing. Free, weightless bodies, such as a rack of balls, get many more. */
const HELD_CHATTER = 2;
const FREE_CHATTER = 24;
/** A lossless bounce is dropped only when it is this share of the slowest flight. */
const LOSSLESS_FLIGHT: f64 = 1.0 / 16;
/** Bounces times the share that each loses, by which next to nothing is left of a rebound: the body is wedged. */
const SPENT: f64 = 16;
const FRICTION_ROUNDS = 3;

function rebounds(contact: Contact, row: HitRow, closing: f64, restitution: f64): bool {
  const speed = restitution * closing;
  const flight = slowestFlight(row.a, row.b, row.nx, row.ny, contact.size);
  if (speed < world.minBounceSpeed) return false;
  if (restitution >= 1) return speed > LOSSLESS_FLIGHT * flight;
  const chatter = slice.gravity > 0 || (row.a.flags | row.b.flags) & BodyFlag.Held ? HELD_CHATTER : FREE_CHATTER;
  const hits = max(row.a.hits, row.b.hits);
  if (hits * (1 - restitution) > SPENT) return false;
  if (hits >= chatter && closing * slice.brief < CHATTER * contact.size) return false;
  return speed > flight;
}

function applyImpulses(scale: f64): void {
  for (let i = 0; i < rowCount; i++) hitRow(i).apply(scale * hitRow(i).impulse);
  for (let i = 0; i < meetings.count; i++) {
    const meeting = meetings.at(i);
    for (let j = 0; j < meeting.rowCount; j++) meeting.normalImpulse += scale * hitRow(meeting.firstRow + j).impulse;
  }
}

function tangentOf(meeting: Meeting, leverA: f64, leverB: f64): HitRow {
  const normal = hitRow(meeting.firstRow);
  return hitRow(MOST_ROWS).set(normal.a, normal.b, -normal.ny, normal.nx, leverA, leverB);
}

/** Coulomb friction, which only ever slows the slip. Returns whether it acted. */
function rub(meeting: Meeting): bool {
  const contact = contacts.at(meeting.contact);
  if (contact.friction === 0 || meeting.normalImpulse === 0) return false;
  const limit = frictionOf(contact) * meeting.normalImpulse;
  const tangent = tangentOf(meeting, meeting.leverA, meeting.leverB);
  const wanted = (tangent.closing - contact.surfaceSpeed) / tangent.coupling(tangent);
  const change = clamp(meeting.frictionImpulse + wanted, -limit, limit) - meeting.frictionImpulse;
  meeting.frictionImpulse += change;
  tangent.apply(change);
  return abs(change) > 1e-4 * limit;
}

function rubAll(): bool {
  let acted = false;
  for (let i = 0; i < meetings.count; i++) if (rub(meetings.at(i))) acted = true;
  return acted;
}

/** Friction off the centre turns a body back into the surface, so a dead hit takes a few rounds. */
function stopDead(contact: Contact): void {
  applyImpulses(1);
  const rounds = isInCommotion(contact, hitRow(0).a, hitRow(0).b) ? 1 : FRICTION_ROUNDS;
  for (let round = 0; round < rounds && rubAll(); round++) {
    if (rowCount === 1 && hitRow(0).leverA === 0 && hitRow(0).leverB === 0) return;
    for (let i = 0; i < rowCount; i++) hitRow(i).closing = hitRow(i).closingNow();
    findImpulses(rowCount, 1e-6 * meetings.at(0).closing);
    applyImpulses(1);
  }
}

function drag(meeting: Meeting, contact: Contact): void {
  const share = most(materialOf(contact.shapeA).bounceDrag, materialOf(contact.shapeB).bounceDrag);
  if (share === 0) return;
  const tangent = tangentOf(meeting, 0, 0);
  tangent.apply((share * tangent.closing) / tangent.coupling(tangent));
}

/** A much heavier body has come to rest on a braced one: each fourfold of the ratio needs twice the substeps. */
function expectLoad(a: Body, b: Body): void {
  if (!(a.flags & b.flags & BodyFlag.Dynamic) || (a.flags | b.flags) & BodyFlag.Capped) return;
  const ratio = most(a.inverseMass / b.inverseMass, b.inverseMass / a.inverseMass);
  if (ratio > LOPSIDED) a.boost = max(a.boost, min((31 - clz(<i32>ratio)) >> 1, MOST_BOOST));
}

function freeMass(body: Body): f64 {
  return body.isFree ? body.inverseMass : 0;
}

/** Stands in for the contact force until the solver takes the pair in the next slice. */
function cancelPressing(row: HitRow): void {
  const a = row.a;
  const b = row.b;
  const pressing = (a.ax - b.ax) * row.nx + (a.ay - b.ay) * row.ny;
  if (pressing <= 0 || freeMass(a) + freeMass(b) === 0) return;
  const force = pressing / (freeMass(a) + freeMass(b));
  a.ax -= force * freeMass(a) * row.nx;
  a.ay -= force * freeMass(a) * row.ny;
  b.ax += force * freeMass(b) * row.nx;
  b.ay += force * freeMass(b) * row.ny;
}

function announce(meeting: Meeting, bounced: bool, time: f64): void {
  const contact = contacts.at(meeting.contact);
  const row = hitRow(meeting.firstRow);
  const wereApart = beginTouch(contact, time);
  if (!bounced) contact.flags |= ContactFlag.Settled;
  if (meeting.normalImpulse === 0) return;
  let impulse: f64 = 0;
  for (let i = 0; i < meetings.count; i++) {
    const other = hitRow(meetings.at(i).firstRow);
    const samePair = (other.a === row.a && other.b === row.b) || (other.a === row.b && other.b === row.a);
    if (!samePair) continue;
    // One event serves all the pieces through which two bodies meet.
    if (impulse === 0 && meetings.at(i).normalImpulse > 0 && meetings.at(i) !== meeting) return;
    impulse += meetings.at(i).normalImpulse;
  }
  if (!wereApart && !bounced) return;
  drag(meeting, contact);
  const event = record(EventKind.Hit, contact.bodyA, contact.bodyB, time);
  describeHit(event, meeting.x, meeting.y, row.nx, row.ny, meeting.closing, impulse);
  slice.hit = true;
}

/** Resolves the group that has just been gathered. */
export function strike(time: f64): void {
  const lead = meetings.at(0);
  if (lead.closing <= 0) return;
  const contact = contacts.at(lead.contact);
  const restitution = contact.is(ContactFlag.Bouncy) ? restitutionOf(contact) : 0;
  const bounced = restitution > 0 && rebounds(contact, hitRow(0), lead.closing, restitution);
  if (bounced) {
    // The impulses are the exact dead stop, so scaling them by up to 2 cannot add energy.
    applyImpulses(1 + restitution);
    rubAll();
  } else {
    stopDead(contact);
    if (rowCount > lead.rowCount) expectLoad(hitRow(0).a, hitRow(0).b);
  }
  for (let i = 0; i < meetings.count; i++) announce(meetings.at(i), bounced, time);
  for (let i = 0; i < members.count; i++) {
    const body = bodies.at(members.at(i));
    if (body.isFree && (bounced || body.is(BodyFlag.Tuned))) accelerate(body);
  }
  for (let i = 0; i < meetings.count; i++) {
    const met = contacts.at(meetings.at(i).contact);
    if (bounced) {
      endTouch(met, time);
      met.flags &= ~(ContactFlag.Solved | ContactFlag.Settled);
      met.unload();
    } else cancelPressing(hitRow(meetings.at(i).firstRow));
  }
}
