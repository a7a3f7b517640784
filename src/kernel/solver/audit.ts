// Joints that the solver cannot settle, as in a closed loop or on a long arm, would feed an oscillation without limit.
// The force left by a blow would throw its bodies apart. So such an island is audited: its constraints keep only that
// share of their effect which adds no energy. Scaling all of them alike keeps momentum.
import { Measure, Part, Role } from "../joints/parts";
import { clamp, least, length, most } from "../maths";
import { Chunk, List, NONE } from "../memory/list";
import { Island, islandOf } from "../sleep/islands";
import { ACCELERATION, Body, BodyFlag, bodies, VELOCITY } from "../state/body";
import { Contact } from "../state/contact";
import { slice } from "../state/world";
import { LEVERAGE, WINCHED } from "../tolerances";
import { JointRow } from "./joint-rows";
import { add, all, inverse, mul, sub, sumOf } from "./lanes";
import { MoverState, moverStates, movers, triple } from "./movers";
import { endOf, Ticket } from "./packing";

function islandAt(ticket: Ticket): Island {
  return islandOf(bodies.at(ticket.bodyB).is(BodyFlag.Dynamic) ? ticket.bodyB : ticket.bodyA);
}

function isFixed(index: i32): bool {
  return index === NONE || bodies.at(index).is(BodyFlag.Static);
}

function extentOf(index: i32): f64 {
  return isFixed(index) ? 0 : bodies.at(index).reach + bodies.at(index).size;
}

/** How fast a body that nothing can slow moves, as far out as `arm`. */
function speedOfDriver(index: i32, arm: f64): f64 {
  if (isFixed(index)) return 0;
  const body = bodies.at(index);
  const turning = body.inverseInertia === 0 ? abs(body.spin) * (extentOf(index) + arm) : 0;
  return turning + (body.is(BodyFlag.Dynamic) ? 0 : length(body.vx, body.vy));
}

function noteDrive(ticket: Ticket, speed: f64, arm: f64): void {
  const island = islandAt(ticket);
  island.drive = most(island.drive, speed + speedOfDriver(ticket.bodyA, arm) + speedOfDriver(ticket.bodyB, arm));
}

export function noteContactDrives(tickets: List<Ticket>): void {
  for (let i = 0; i < tickets.count; i++) {
    noteDrive(tickets.at(i), abs(changetype<Contact>(tickets.at(i).source).surfaceSpeed), 0);
  }
}

/** Credits each island with the energy that its springs have given up. */
export function noteSprings<T extends JointRow>(rows: List<Chunk>): void {
  for (let at = rows.data; at < endOf(rows); at += offsetof<T>()) {
    const row = changetype<T>(at);
    row.owedA = row.error;
    for (let lane = 0; lane < 4; lane++) {
      const part = changetype<Part>(row.sources.at(lane));
      const error = <f64>load<f32>(at + 4 * lane, offsetof<JointRow>("owedA"));
      if (part.role === Role.Spring) part.stiffness *= <f32>(0.5 * (part.error * part.error - error * error));
    }
  }
}

/** Motors drive, and so does a rope or a rod that has been shortened. */
export function noteJointDrives(tickets: List<Ticket>): void {
  for (let i = 0; i < tickets.count; i++) {
    const ticket = tickets.at(i);
    const part = changetype<Part>(ticket.source);
    const arm = length(part.armAx + part.gapX, part.armAy + part.gapY) + length(part.armBx, part.armBy);
    const extent = most(extentOf(ticket.bodyA), extentOf(ticket.bodyB));
    let speed = abs(<f64>part.speed);
    if (part.measure === Measure.Distance && part.role !== Role.Spring) {
      speed = part.pushRate * clamp(part.error - WINCHED * extent, 0, extent);
    }
    if (part.role === Role.Spring) islandAt(ticket).excess -= part.stiffness;
    noteDrive(ticket, part.measure === Measure.Angle ? speed * (arm + extent) : speed, arm);
  }
}

/** The mass twice, then the inertia; 0 for what cannot be moved. */
function massesOf(state: MoverState): v128 {
  return f32x4.replace_lane(inverse(state.inverse), 3, 0);
}

function freeGain(body: Body): v128 {
  return mul(triple(body.pairAt(ACCELERATION), body.spinGain), all(slice.span));
}

function account(slot: i32): void {
  const state = moverStates.at(slot);
  const body = bodies.at(state.body);
  const island = islandOf(state.body);
  const masses = massesOf(state);
  const start = triple(body.pairAt(VELOCITY), body.spin);
  const free = add(start, freeGain(body));
  const change = sub(movers.at(slot).velocity, free);
  const meanVelocity = mul(movers.at(slot).shift, all(1 / slice.span));
  island.mass += f32x4.extract_lane(masses, 0);
  island.freeEnergy += 0.5 * sumOf(mul(masses, mul(free, free)));
  island.excess += sumOf(mul(mul(masses, freeGain(body)), sub(mul(add(start, free), all(0.5)), meanVelocity)));
  island.slope += sumOf(mul(masses, mul(free, change)));
  island.curve += 0.5 * sumOf(mul(masses, mul(change, change)));
}

/** With a share s of the constraints' effect, the island gains the energy excess + slope s + curve s². */
function shareOf(island: Island): f64 {
  const driven = 0.5 * island.mass * LEVERAGE * LEVERAGE * island.drive * island.drive;
  const excess = least(island.excess, island.freeEnergy - driven);
  const gain = excess + island.slope + island.curve;
  if (!island.strained || gain <= 0 || !isFinite(gain)) return 1;
  const root = sqrt(most(island.slope * island.slope - 4 * island.curve * excess, 0));
  return island.curve > 0 ? clamp((root - island.slope) / (2 * island.curve), 0, 1) : 1;
}

/** Call once the drives are noted. */
export function auditMovers(): void {
  for (let slot = 1; slot < movers.count; slot++) if (moverStates.at(slot).dynamic) account(slot);
  for (let slot = 1; slot < movers.count; slot++) {
    const body = bodies.at(moverStates.at(slot).body);
    const share = shareOf(islandOf(moverStates.at(slot).body));
    if (share === 1) continue;
    const free = add(triple(body.pairAt(VELOCITY), body.spin), freeGain(body));
    movers.at(slot).velocity = add(free, mul(sub(movers.at(slot).velocity, free), all(share)));
  }
}

export function auditContacts(tickets: List<Ticket>): void {
  for (let i = 0; i < tickets.count; i++) {
    const contact = changetype<Contact>(tickets.at(i).source);
    const share = <f32>shareOf(islandAt(tickets.at(i)));
    contact.point(0).force *= share;
    contact.point(1).force *= share;
    contact.frictionForce *= share;
  }
}

export function auditJoints(tickets: List<Ticket>): void {
  for (let i = 0; i < tickets.count; i++) {
    const part = changetype<Part>(tickets.at(i).source);
    const share = <f32>shareOf(islandAt(tickets.at(i)));
    store<f32>(part.home, load<f32>(part.home) * share);
    if (part.measure === Measure.Pin) store<f32>(part.home, load<f32>(part.home, 4) * share, 4);
  }
}
