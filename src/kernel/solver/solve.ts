// The soft step (after Catto's Box2D v3): substeps of a warm start, a soft push, an integration and a rigid relax.
import { parts } from "../joints/parts";
import { BLOCK_BYTES } from "../memory/block";
import { Chunk, List, NONE } from "../memory/list";
import { findIslands, islandOf } from "../sleep/islands";
import { awake, BodyFlag, bodies } from "../state/body";
import { solved } from "../state/contact";
import { activeJoints } from "../state/joint";
import { slice, world } from "../state/world";
import { BOOST_PATIENCE, MOST_BOOST, SUBSTEP } from "../tolerances";
import { auditContacts, auditJoints, auditMovers, noteContactDrives, noteJointDrives, noteSprings } from "./audit";
import { shareBoosts } from "./boosts";
import { ContactKind, contactStride, prepareContacts, solveContacts, storeContacts } from "./contact-rows";
import { contactTickets, enlist, pinTickets, rangeTickets } from "./enlist";
import { storeJoints } from "./joint-rows";
import { gatherMovers, integrate, moverStates, releaseMovers, startSubstep, strays } from "./movers";
import { forgetContacts, forgetJoints } from "./overflow";
import { Pass, pack } from "./packing";
import { PinRow, solvePins } from "./pin-rows";
import { RangeRow, solveRanges } from "./range-rows";
import { arrangeSeats, seatOf } from "./seats";

const rangeRows = changetype<List<Chunk>>(memory.data(BLOCK_BYTES, 16));
const pinRows = changetype<List<Chunk>>(memory.data(BLOCK_BYTES, 16));
const CONTACT_ROWS = memory.data(BLOCK_BYTES * ContactKind.Count, 16);

function contactRows(kind: i32): List<Chunk> {
  return changetype<List<Chunk>>(CONTACT_ROWS + BLOCK_BYTES * kind);
}

function runPass(pass: Pass, substep: f64): void {
  if (rangeRows.count > 0) solveRanges(rangeRows, pass, substep);
  if (pinRows.count > 0) solvePins(pinRows, pass, substep);
  for (let kind = 0; kind < ContactKind.Count; kind++) {
    if (contactRows(kind).count > 0) solveContacts(contactRows(kind), kind, pass, substep);
  }
}

function audit(): void {
  if (!world.boosted) findIslands();
  for (let slot = 1; slot < moverStates.count; slot++) {
    const body = bodies.at(moverStates.at(slot).body);
    const strained = body.is(BodyFlag.Doubted) || (body.boost > 0 && body.firstJointLink !== NONE);
    if (strained) islandOf(moverStates.at(slot).body).strained = true;
  }
  noteSprings<RangeRow>(rangeRows);
  noteSprings<PinRow>(pinRows);
  for (let kind = 0; kind < ContactKind.Count; kind++) noteContactDrives(contactTickets(kind));
  noteJointDrives(rangeTickets);
  noteJointDrives(pinTickets);
  auditMovers();
  for (let kind = 0; kind < ContactKind.Count; kind++) auditContacts(contactTickets(kind));
  auditJoints(rangeTickets);
  auditJoints(pinTickets);
}

function solveIslands(boost: i32, mixed: bool): void {
  const stiffening = <f64>(1 << boost);
  const substeps = max(<i32>ceil((slice.span / SUBSTEP) * stiffening - 1e-6), 1);
  const substep = slice.span / substeps;
  enlist(boost, mixed, substep);
  gatherMovers(substep);
  pack(rangeTickets, rangeRows, offsetof<RangeRow>());
  pack(pinTickets, pinRows, offsetof<PinRow>());
  for (let kind = 0; kind < ContactKind.Count; kind++) {
    pack(contactTickets(kind), contactRows(kind), contactStride(kind));
    prepareContacts(contactRows(kind), kind, substep, stiffening);
  }
  runPass(Pass.Warm, substep);
  for (let i = 0; i < substeps; i++) {
    if (i > 0) startSubstep();
    runPass(Pass.Push, substep);
    integrate(substep);
    runPass(Pass.Relax, substep);
  }
  storeJoints(rangeRows, offsetof<RangeRow>(), substep);
  storeJoints(pinRows, offsetof<PinRow>(), substep);
  for (let kind = 0; kind < ContactKind.Count; kind++) storeContacts(contactRows(kind), kind, substep);
  if (slice.doubted || (boost > 0 && parts.count > 0)) audit();
  if (!releaseMovers()) return;
  for (let kind = 0; kind < ContactKind.Count; kind++) forgetContacts(contactTickets(kind));
  forgetJoints(rangeTickets);
  forgetJoints(pinTickets);
}

/** A slice shorter than this is rounding, and its substep's inverse would overflow the solver's 32 bits. */
const SHORTEST_SLICE: f64 = 1e-9;

export function solve(): void {
  strays.count = 0;
  if (slice.span < SHORTEST_SLICE) return;
  const constrained = solved.count + activeJoints.count > 0;
  if (!constrained && !world.held) return;
  world.held = <i32>constrained;
  arrangeSeats(bodies.count);
  for (let i = 0; i < awake.count; i++) {
    bodies.at(awake.at(i)).flags &= ~BodyFlag.Held;
    seatOf(awake.at(i)).claimed = 0;
  }
  if (!constrained) return;
  // Now and then a busy world looks too, to learn which islands are too vast for their load to matter.
  const used = world.boosted || (slice.busy && world.ticks % BOOST_PATIENCE === 1) ? shareBoosts() : 1;
  const mixed = popcnt(used) > 1;
  for (let boost = 0; boost <= MOST_BOOST; boost++) {
    if (used & (1 << boost) || (mixed && boost === 0)) solveIslands(boost, mixed);
  }
}
