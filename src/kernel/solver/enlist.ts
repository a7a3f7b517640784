// Issues a ticket for each constraint of the islands being solved.
import { describeJoint, hasLongArm, Measure, Part, parts, pinnedInverseInertia, Role } from "../joints/parts";
import { GOLDEN, least, most } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints, List, NONE } from "../memory/list";
import { Body, BodyFlag, bodies } from "../state/body";
import { ContactFlag, contacts, solved } from "../state/contact";
import { activeJoints, Joint, JointType, joints } from "../state/joint";
import { slice } from "../state/world";
import { JOINT_DAMPING, JOINT_HERTZ, JOINT_STRAIN, LOPSIDED, SLACKENED, TORN } from "../tolerances";
import { boostOf } from "./boosts";
import { ContactKind } from "./contact-rows";
import { doubt } from "./doubt";
import { issue, Ticket } from "./packing";
import { firmness, pushRate } from "./softness";

export const rangeTickets = changetype<List<Ticket>>(memory.data(BLOCK_BYTES, 16));
export const pinTickets = changetype<List<Ticket>>(memory.data(BLOCK_BYTES, 16));
const CONTACT_TICKETS = memory.data(BLOCK_BYTES * ContactKind.Count, 16);
/** What the islands of no boost have left for the others. */
const boostedContacts = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
const boostedJoints = changetype<Ints>(memory.data(BLOCK_BYTES, 16));

export function contactTickets(kind: i32): List<Ticket> {
  return changetype<List<Ticket>>(CONTACT_TICKETS + BLOCK_BYTES * kind);
}

/** A joint has at most a motor, a spring, limits and two locks. */
const MOST_PARTS = 5;
/** Hertz. With a stiffer spring on a long arm, the warm start feeds an oscillation that one pass cannot settle. */
const STIFFEST_SPRING: f64 = 30;
/** The compliance of a spring too weak to matter. */
const LIMP: f64 = 1e15;
const BIG_STACK = 400;

function noteStretch(part: Part, a: Body, b: Body): void {
  if (b.is(BodyFlag.Vast) && abs(part.gapX) + abs(part.gapY) < TORN * b.size) return;
  const stretch = part.error;
  const extent = least(
    a.is(BodyFlag.Dynamic) ? a.reach + a.size : Infinity,
    b.is(BodyFlag.Dynamic) ? b.reach + b.size : Infinity,
  );
  const lopsided = most(a.inverseMass, b.inverseMass) > LOPSIDED * least(a.inverseMass, b.inverseMass);
  // Each doubling of the substeps costs twice as much as the last, so it takes twice the stretch.
  const patience = slice.patience * <f64>(1 << max(a.boost, b.boost));
  const limit = JOINT_STRAIN * extent * (lopsided && a.flags & b.flags & BodyFlag.Dynamic ? 0.05 : patience);
  const flags = <u32>(stretch > limit) * BodyFlag.Strained + <u32>(stretch > SLACKENED * limit) * BodyFlag.Taut;
  a.flags |= flags;
  b.flags |= flags;
  if (stretch > TORN * extent) doubt(a, b);
}

function tuneSpring(part: Part, joint: Joint, a: Body, b: Body, substep: f64): void {
  const hertz = least(joint.hertz, STIFFEST_SPRING);
  const linear = b.inverseMass + (joint.type === JointType.Target ? 0 : a.inverseMass);
  const give = part.measure === Measure.Angle ? pinnedInverseInertia(a, b) : linear;
  part.pushRate = <f32>pushRate(hertz, joint.dampingRatio, substep);
  part.firmness = <f32>least(give * (1 / firmness(hertz, joint.dampingRatio, substep) - 1), LIMP);
  part.stiffness = give > 0 ? <f32>((4 * Math.PI * Math.PI * hertz * hertz) / give) : 0;
}

function enlistJoint(joint: Joint, substep: f64, rate: f32, firm: f32): void {
  const a = bodies.at(joint.bodyA);
  const b = bodies.at(joint.bodyB);
  const endA = joint.type === JointType.Target ? NONE : joint.bodyA;
  const first = parts.count;
  describeJoint(joint);
  for (let i = first; i < parts.count; i++) {
    const part = parts.at(i);
    part.pushRate = part.role === Role.Motor ? 0 : rate;
    part.firmness = part.role === Role.Motor ? 1 : firm;
    if (part.role === Role.Spring) {
      tuneSpring(part, joint, a, b, substep);
      if (hasLongArm(a, b)) doubt(a, b);
    } else if (part.measure !== Measure.Angle && part.role !== Role.Motor) noteStretch(part, a, b);
    issue(part.measure === Measure.Pin ? pinTickets : rangeTickets, changetype<usize>(part), endA, joint.bodyB, 0);
  }
}

/** In a big, regular stack, colours taken in order would favour one side everywhere, and it would lean. */
function firstColourOf(contact: i32): i32 {
  const mixed = <u32>contact * GOLDEN;
  return ((mixed ^ (mixed >> 15)) * GOLDEN) >> 28;
}

function enlistContacts(listed: Ints, boost: i32, mixed: bool): void {
  for (let kind = 0; kind < ContactKind.Count; kind++) contactTickets(kind).count = 0;
  const scatter = -(<i32>(listed.count > BIG_STACK));
  for (let i = 0, count = listed.count; i < count; i++) {
    const index = listed.at(i);
    const contact = contacts.at(index);
    if (mixed && boostOf(contact) !== boost) {
      if (boost === 0) boostedContacts.append(index);
      continue;
    }
    const kind = select(ContactKind.Discs, contact.pointCount, contact.is(ContactFlag.Discs));
    issue(
      contactTickets(kind),
      changetype<usize>(contact),
      contact.bodyA,
      contact.bodyB,
      firstColourOf(index) & scatter,
    );
  }
}

function enlistJoints(listed: Ints, boost: i32, mixed: bool, substep: f64): void {
  // Tickets hold the addresses of parts, so the list must not move.
  parts.clear(MOST_PARTS * listed.count);
  rangeTickets.count = pinTickets.count = 0;
  const hertz = JOINT_HERTZ * <f64>(1 << boost);
  // The stiffer it is made, the more slowly a stretched chain must be drawn in, or it is flung and gains energy.
  const damping = JOINT_DAMPING * <f64>(1 << (2 * boost));
  const rate = <f32>pushRate(hertz, damping, substep);
  const firm = <f32>firmness(hertz, damping, substep);
  for (let i = 0; i < listed.count; i++) {
    const joint = joints.at(listed.at(i));
    if (!mixed || boostOf(joint) === boost) enlistJoint(joint, substep, rate, firm);
    else if (boost === 0) boostedJoints.append(listed.at(i));
  }
}

/** If the islands' boosts are `mixed`, call it for each in rising order, from 0. */
export function enlist(boost: i32, mixed: bool, substep: f64): void {
  if (mixed && boost === 0) {
    boostedContacts.clear(solved.count);
    boostedJoints.clear(activeJoints.count);
  }
  const leftOver = mixed && boost > 0;
  enlistContacts(leftOver ? boostedContacts : solved, boost, mixed);
  enlistJoints(leftOver ? boostedJoints : activeJoints, boost, mixed, substep);
}
