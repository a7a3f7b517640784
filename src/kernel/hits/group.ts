// Gathers what takes part in one hit: the pair, other faces met at the same instant, the joints of its bodies, and
// the loaded contacts that it drives shut. These last brace the body, so that a ball bounces off a resting ball.
import { isWrongWay, placePair, seamDepth } from "../contacts/measure";
import { isInCommotion } from "../contacts/rebound";
import { axis, findAxis, onlyClips } from "../geometry/axis";
import { hullA, hullB } from "../geometry/hull";
import { findManifold, manifoldPoint } from "../geometry/manifold";
import { describeJoint, Measure, Part, parts, Role } from "../joints/parts";
import { cross, most } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints, List, NONE } from "../memory/list";
import { advance } from "../motion/paths";
import { wake } from "../sleep/wake";
import { Body, BodyFlag, bodies } from "../state/body";
import { Contact, ContactFlag, contacts } from "../state/contact";
import { joints } from "../state/joint";
import { farBody, nextLink } from "../state/links";
import { slice } from "../state/world";
import { LOADED, RELEASE, SAME_INSTANT, TOUCH } from "../tolerances";
import { coupleRows, findImpulses, hitRow, MOST_ROWS, partingOf } from "./impulses";
import { canMove } from "./predict";
import { noteStart } from "./struck";

/** A contact whose shapes meet at this instant. */
@unmanaged
export class Meeting {
  x: f64;
  y: f64;
  closing: f64;
  /** The lever arms of friction. */
  leverA: f64;
  leverB: f64;
  frictionImpulse: f64;
  normalImpulse: f64;
  contact: i32;
  firstRow: i32;
  rowCount: i32;
}

export const meetings = changetype<List<Meeting>>(memory.data(BLOCK_BYTES, 16));
/** The bodies that the hit can move. */
export const members = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
const braces = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
export let rowCount = 0;

const MOST_MEETINGS = 4;
const MOST_BRACES = 8;
const MOST_JOINTS = 3;
/** A body with more contacts than this is a floor to the rest; only its newest are searched. */
const MOST_SEARCHED = 32;

function join(index: i32, time: f64): void {
  const body = bodies.at(index);
  if (!canMove(body)) return;
  for (let i = 0; i < members.count; i++) if (members.at(i) === index) return;
  members.push(index);
  wake(index);
  noteStart(index, body);
  advance(body, time);
}

/** Adds the contact whose hulls are placed, and whose axis is found. */
function addMeeting(index: i32, time: f64): void {
  const contact = contacts.at(index);
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  const count = findManifold((contact.is(ContactFlag.Bouncy) ? SAME_INSTANT : RELEASE) * contact.size);
  const meeting = meetings.push();
  meeting.contact = index;
  meeting.firstRow = rowCount;
  meeting.rowCount = count;
  meeting.x = b.x + 0.5 * (manifoldPoint(0).x + manifoldPoint(count - 1).x);
  meeting.y = b.y + 0.5 * (manifoldPoint(0).y + manifoldPoint(count - 1).y);
  meeting.leverA = manifoldPoint(0).frictionLever(hullA);
  meeting.leverB = manifoldPoint(0).frictionLever(hullB);
  meeting.closing = -Infinity;
  meeting.frictionImpulse = meeting.normalImpulse = 0;
  contact.flags |= ContactFlag.Grouped;
  join(contact.bodyA, time);
  join(contact.bodyB, time);
  for (let i = 0; i < count; i++) {
    const point = manifoldPoint(i);
    const row = hitRow(rowCount++).set(a, b, axis.nx, axis.ny, point.lever(hullA), point.lever(hullB));
    meeting.closing = most(meeting.closing, row.closing);
  }
}

const UNUSABLE = ContactFlag.Grouped | ContactFlag.Sensor | ContactFlag.Passing | ContactFlag.Doomed;

/** Other pieces of the same body, or of the scenery, that `body` meets at this very instant. */
function addSimultaneous(body: Body, partner: i32, time: f64): void {
  let link = body.firstLink;
  for (let i = 0; i < MOST_SEARCHED && link !== NONE && meetings.count < MOST_MEETINGS; i++) {
    const index = link >> 1;
    const contact = contacts.at(index);
    const related = !contact.is(ContactFlag.Mutual) || farBody(contacts, link) === partner;
    link = nextLink(contacts, link);
    if (!related || contact.is(UNUSABLE | ContactFlag.Solved | ContactFlag.Skimming)) continue;
    placePair(contact, time);
    findAxis();
    if (abs(axis.separation) > TOUCH * contact.size) continue;
    if (onlyClips(seamDepth(contact, bodies.at(contact.bodyA), bodies.at(contact.bodyB)))) continue;
    if (contact.is(ContactFlag.OneWay) && isWrongWay(contact, axis.nx, axis.ny)) continue;
    findManifold(0);
    if (manifoldPoint(0).closing > 0) addMeeting(index, time);
  }
}

function addJointRow(a: Body, b: Body, part: Part, nx: f64, ny: f64): void {
  const angular = part.measure === Measure.Angle;
  const leverA = angular ? 1 : cross(part.armAx + part.gapX, part.armAy + part.gapY, nx, ny);
  const leverB = angular ? 1 : cross(part.armBx, part.armBy, nx, ny);
  const row = hitRow(rowCount++).set(a, b, angular ? 0 : nx, angular ? 0 : ny, leverA, leverB);
  // It keeps its true closing speed: an impulse across a joint that is slipping would do work, more at each bounce.
  row.pulls = true;
}

/** The rigid parts of the nearest joints. Those further on feel the hit in the next slice. */
function addJoints(time: f64): void {
  let count = 0;
  for (let i = 0; i < members.count; i++) {
    let link = bodies.at(members.at(i)).firstJointLink;
    for (; link !== NONE && count < MOST_JOINTS; link = nextLink(joints, link)) {
      const far = farBody(joints, link);
      let known = far === members.at(i);
      for (let j = 0; j < i; j++) known = known || members.at(j) === far;
      const joint = joints.at(link >> 1);
      // A joint that can break must feel the blow itself, in the solver.
      if (known || joint.breakForce < Infinity) continue;
      count++;
      join(far, time);
      const farMover = bodies.at(far);
      if (farMover.is(BodyFlag.Awake) && !farMover.is(BodyFlag.Dynamic)) advanceMover(far, farMover, time);
      parts.count = 0;
      describeJoint(joint);
      for (let j = 0; j < parts.count; j++) {
        const part = parts.at(j);
        if (part.role !== Role.Lock) continue;
        const a = bodies.at(joint.bodyA);
        const b = bodies.at(joint.bodyB);
        if (part.measure === Measure.Pin) {
          addJointRow(a, b, part, 1, 0);
          addJointRow(a, b, part, 0, 1);
        } else addJointRow(a, b, part, part.axisX, part.axisY);
      }
    }
  }
}

function advanceMover(index: i32, body: Body, time: f64): void {
  noteStart(index, body);
  advance(body, time);
}

function isLoaded(contact: Contact): bool {
  return contact.is(ContactFlag.Touching) && <f64>(contact.force * contact.inverseMass) > LOADED * slice.gravity;
}

/** Adds the contact if the impulses so far drive it shut. Its normal and arms are those of the start of the slice. */
function tryBrace(index: i32, solvedRows: i32, tolerance: f64, time: f64): void {
  const contact = contacts.at(index);
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  let driven = false;
  for (let i = 0; i < contact.pointCount; i++) {
    const point = contact.point(i);
    const trial = hitRow(MOST_ROWS).set(a, b, contact.nx, contact.ny, point.leverA, point.leverB);
    driven = driven || partingOf(trial, solvedRows) < -tolerance;
  }
  if (!driven) return;
  contact.flags |= ContactFlag.Grouped;
  braces.push(index);
  join(contact.bodyA, time);
  join(contact.bodyB, time);
  for (let i = 0; i < contact.pointCount; i++) {
    const point = contact.point(i);
    if (point.separation > RELEASE * contact.size) continue;
    const row = hitRow(rowCount++).set(a, b, contact.nx, contact.ny, point.leverA, point.leverB);
    // What the solver left of a closing speed is no part of this hit, and must not bounce.
    row.closing = -most(-row.closing, 0);
  }
}

function addBraces(tolerance: f64, time: f64): void {
  const solvedRows = rowCount;
  for (let i = 0, count = members.count; i < count; i++) {
    const body = bodies.at(members.at(i));
    if (!body.is(BodyFlag.Held)) continue;
    let link = body.firstLink;
    for (let j = 0; j < MOST_SEARCHED && link !== NONE; j++, link = nextLink(contacts, link)) {
      if (braces.count === MOST_BRACES || rowCount + 2 > MOST_ROWS) return;
      const contact = contacts.at(link >> 1);
      if (!contact.is(UNUSABLE) && isLoaded(contact)) tryBrace(link >> 1, solvedRows, tolerance, time);
    }
  }
}

/** Gathers the group for the contact whose hulls are placed, and finds the impulses that would stop it dead. */
export function gatherGroup(index: i32, time: f64): void {
  meetings.count = members.count = braces.count = rowCount = 0;
  addMeeting(index, time);
  const contact = contacts.at(index);
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  // In a heap, bracing would draw a dozen bodies into each hit.
  const jostled = slice.busy && contact.is(ContactFlag.Mutual) && isInCommotion(contact, a, b);
  const crowd = contact.is(ContactFlag.Crowd) || jostled;
  // Taken in turn, simultaneous hits would set a face, or a body with two feet, spinning.
  const broad = rowCount > 1 || (canMove(a) && a.is(BodyFlag.Compound)) || (canMove(b) && b.is(BodyFlag.Compound));
  if (!crowd && broad) {
    if (canMove(a)) addSimultaneous(a, contact.bodyB, time);
    if (canMove(b)) addSimultaneous(b, contact.bodyA, time);
  }
  addJoints(time);
  const tolerance = 1e-6 * abs(meetings.at(0).closing);
  for (let known = 0; known < rowCount; ) {
    coupleRows(known, rowCount);
    known = rowCount;
    findImpulses(rowCount, tolerance);
    if (!crowd) addBraces(tolerance, time);
  }
  for (let i = 0; i < meetings.count; i++) contacts.at(meetings.at(i).contact).flags &= ~ContactFlag.Grouped;
  for (let i = 0; i < braces.count; i++) contacts.at(braces.at(i)).flags &= ~ContactFlag.Grouped;
}
