// The soft step (after Catto's Box2D v3): substeps of a warm start, a soft push, an integration and a rigid relax.
// Islands under strain get more substeps and stiffer constraints; all islands of one boost are solved together.
import { describeJoint, hasLongArm, Measure, Part, parts, pinnedInverseInertia, Role } from "../joints/parts";
import { GOLDEN, least, most } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Chunk, List } from "../memory/list";
import { findIslands, islandOf } from "../sleep/islands";
import { awake, Body, BodyFlag, bodies } from "../state/body";
import { ContactFlag, contacts, solved } from "../state/contact";
import { activeJoints, Joint, JointType, joints } from "../state/joint";
import { Edge } from "../state/links";
import { slice, world } from "../state/world";
import {
  BOOST_ROWS,
  JOINT_DAMPING,
  JOINT_HERTZ,
  JOINT_STRAIN,
  LOPSIDED,
  MOST_BOOST,
  SLACKENED,
  SUBSTEP,
  TORN,
} from "../tolerances";
import { auditJoints, auditMovers, noteContactDrives, noteJointDrives, noteSprings } from "./audit";
import { contactStride, prepareContacts, solveContacts, storeContacts } from "./contact-rows";
import { storeJoints } from "./joint-rows";
import { clearMovers, integrate, moverStates, releaseMovers, slotOf, startSubstep, strays } from "./movers";
import { issue, Pass, pack, Ticket } from "./packing";
import { PinRow, solvePins } from "./pin-rows";
import { RangeRow, solveRanges } from "./range-rows";
import { firmness, pushRate } from "./softness";

const rangeTickets = changetype<List<Ticket>>(memory.data(BLOCK_BYTES, 16));
const pinTickets = changetype<List<Ticket>>(memory.data(BLOCK_BYTES, 16));
const pointTickets = changetype<List<Ticket>>(memory.data(BLOCK_BYTES, 16));
const faceTickets = changetype<List<Ticket>>(memory.data(BLOCK_BYTES, 16));
const rangeRows = changetype<List<Chunk>>(memory.data(BLOCK_BYTES, 16));
const pinRows = changetype<List<Chunk>>(memory.data(BLOCK_BYTES, 16));
const pointRows = changetype<List<Chunk>>(memory.data(BLOCK_BYTES, 16));
const faceRows = changetype<List<Chunk>>(memory.data(BLOCK_BYTES, 16));
/** A joint has at most a motor, a spring, limits and two locks. */
const MOST_PARTS = 5;
/** Hertz. With a stiffer spring on a long arm, the warm start feeds an oscillation that one pass cannot settle. */
const STIFFEST_SPRING: f64 = 30;
/** The compliance of a spring too weak to matter. */
const LIMP: f64 = 1e15;
const BIG_STACK = 400;

/** Whether any island being solved is in doubt. */
let doubted = false;

function doubt(a: Body, b: Body): void {
  doubted = true;
  (a.is(BodyFlag.Dynamic) ? a : b).flags |= BodyFlag.Doubted;
}

/** Gives every body the highest boost in its island that the island can afford. Returns a bit for each in use. */
function shareBoosts(): u32 {
  findIslands();
  for (let i = 0; i < awake.count; i++) {
    const island = islandOf(awake.at(i));
    island.boost = max(island.boost, bodies.at(awake.at(i)).boost);
  }
  let used: u32 = 0;
  for (let i = 0; i < awake.count; i++) {
    const island = islandOf(awake.at(i));
    const body = bodies.at(awake.at(i));
    const affordable = island.constraints === 0 ? 0 : max(31 - clz(BOOST_ROWS / island.constraints), 0);
    body.boost = min(island.boost, affordable);
    body.flags &= ~(BodyFlag.Capped | BodyFlag.Vast);
    if (island.constraints > 0 && body.boost === affordable)
      body.flags |= BodyFlag.Capped | (affordable === 0 ? BodyFlag.Vast : 0);
    used |= 1 << body.boost;
  }
  return used;
}

function boostOf(edge: Edge): i32 {
  const a = bodies.at(edge.bodyA);
  return a.is(BodyFlag.Dynamic) ? a.boost : bodies.at(edge.bodyB).boost;
}

function noteStretch(part: Part, a: Body, b: Body): void {
  const stretch = part.error;
  if (b.is(BodyFlag.Vast) && stretch < TORN * (b.reach + b.size)) return;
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
  const slotA = joint.type === JointType.Target ? 0 : slotOf(joint.bodyA, substep);
  const slotB = slotOf(joint.bodyB, substep);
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
    issue(part.measure === Measure.Pin ? pinTickets : rangeTickets, changetype<usize>(part), slotA, slotB, 0);
  }
}

/** `boost` picks the islands, unless `everything` is set. */
function enlist(boost: i32, everything: bool, substep: f64): void {
  clearMovers();
  doubted = false;
  rangeTickets.count = pinTickets.count = pointTickets.count = faceTickets.count = parts.count = 0;
  // In a big, regular stack, colours taken in order would favour one side everywhere, and it would lean.
  const scatter: u32 = solved.count > BIG_STACK ? 7 : 0;
  for (let i = 0; i < solved.count; i++) {
    const contact = contacts.at(solved.at(i));
    if (!everything && boostOf(contact) !== boost) continue;
    const tickets = contact.is(ContactFlag.TwoPoints) ? faceTickets : pointTickets;
    issue(
      tickets,
      changetype<usize>(contact),
      slotOf(contact.bodyA, substep),
      slotOf(contact.bodyB, substep),
      ((<u32>solved.at(i) * GOLDEN) >> 29) & scatter,
    );
  }
  // Tickets hold the addresses of parts, so the list must not move.
  parts.reserve(MOST_PARTS * activeJoints.count);
  const hertz = JOINT_HERTZ * <f64>(1 << boost);
  // The stiffer it is made, the more slowly a stretched chain must be drawn in, or it is flung and gains energy.
  const damping = JOINT_DAMPING * <f64>(1 << (2 * boost));
  const rate = <f32>pushRate(hertz, damping, substep);
  const firm = <f32>firmness(hertz, damping, substep);
  for (let i = 0; i < activeJoints.count; i++) {
    const joint = joints.at(activeJoints.at(i));
    if (everything || boostOf(joint) === boost) enlistJoint(joint, substep, rate, firm);
  }
}

function runPass(pass: Pass, substep: f64): void {
  if (rangeRows.count > 0) solveRanges(rangeRows, pass, substep);
  if (pinRows.count > 0) solvePins(pinRows, pass, substep);
  if (pointRows.count > 0) solveContacts(pointRows, 1, pass, substep);
  if (faceRows.count > 0) solveContacts(faceRows, 2, pass, substep);
}

function audit(): void {
  if (!world.boosted) findIslands();
  for (let slot = 1; slot < moverStates.count; slot++) {
    const body = bodies.at(moverStates.at(slot).body);
    if (body.boost > 0 || body.is(BodyFlag.Doubted)) islandOf(moverStates.at(slot).body).strained = true;
  }
  noteSprings<RangeRow>(rangeRows);
  noteSprings<PinRow>(pinRows);
  noteContactDrives(pointTickets);
  noteContactDrives(faceTickets);
  noteJointDrives(rangeTickets);
  noteJointDrives(pinTickets);
  auditMovers();
  auditJoints(rangeTickets);
  auditJoints(pinTickets);
}

function solveIslands(boost: i32, everything: bool): void {
  const substeps = max(<i32>ceil((slice.span / SUBSTEP) * <f64>(1 << boost) - 1e-6), 1);
  const substep = slice.span / substeps;
  enlist(boost, everything, substep);
  pack(rangeTickets, rangeRows, offsetof<RangeRow>());
  pack(pinTickets, pinRows, offsetof<PinRow>());
  pack(pointTickets, pointRows, contactStride(1));
  pack(faceTickets, faceRows, contactStride(2));
  prepareContacts(pointRows, 1, substep, <f64>(1 << boost));
  prepareContacts(faceRows, 2, substep, <f64>(1 << boost));
  runPass(Pass.Warm, substep);
  for (let i = 0; i < substeps; i++) {
    if (i > 0) startSubstep();
    runPass(Pass.Push, substep);
    integrate(substep);
    runPass(Pass.Relax, substep);
  }
  storeJoints(rangeRows, offsetof<RangeRow>(), substep);
  storeJoints(pinRows, offsetof<PinRow>(), substep);
  storeContacts(pointRows, 1, substep);
  storeContacts(faceRows, 2, substep);
  if (doubted || (boost > 0 && parts.count > 0)) audit();
  releaseMovers();
}

/** A slice shorter than this is rounding, and its substep's inverse would overflow the solver's 32 bits. */
const SHORTEST_SLICE: f64 = 1e-9;

export function solve(): void {
  strays.count = 0;
  if (slice.span < SHORTEST_SLICE) return;
  for (let i = 0; i < awake.count; i++) bodies.at(awake.at(i)).flags &= ~BodyFlag.Held;
  if (solved.count + activeJoints.count === 0) return;
  const used = world.boosted ? shareBoosts() : 1;
  for (let boost = 0; boost <= MOST_BOOST; boost++) {
    if (used & (1 << boost)) solveIslands(boost, used === 1 << boost);
  }
}
