// One member's way through a slice, from bounce to bounce.
import { letsThrough } from "../contacts/measure";
import { axis, findAxis, onlyClips } from "../geometry/axis";
import { hullA, hullB } from "../geometry/hull";
import { NEVER, timeOfImpact } from "../geometry/impact";
import { cross, least, most } from "../maths";
import { NONE } from "../memory/list";
import { boundsOfSweep, lineMeets } from "../pairs/bounds";
import { found, sortFound } from "../pairs/found";
import { cellsToTry, isWanted } from "../queries/probe";
import { wakeBody } from "../sleep/wake";
import { BodyFlag, bodies } from "../state/body";
import { describeHit, EventKind, record } from "../state/events";
import { Shape, ShapeFlag, shapes } from "../state/shape";
import { Member, Swarm } from "../state/swarm";
import { slice } from "../state/world";
import { RELEASE, STILL } from "../tolerances";
import { findTargets } from "./targets";

/** The member's path from `time`, and the earliest hit on it. */
@unmanaged
export class Flight {
  time: f64;
  /** Differs from the member's velocity only while it rides a body that it has just pushed. */
  vx: f64;
  vy: f64;
  ax: f64;
  ay: f64;
  wait: f64;
  nx: f64;
  ny: f64;
  overlap: f64;
  shape: i32;
  /** A convex shape that it has just left on a straight line, and so cannot meet next. */
  left: i32;
  /** Whether a surface has come at it in this slice, and how often it has bounced off a dynamic one that did. */
  shoved: bool;
  shoves: i32;
}

export const flight = changetype<Flight>(memory.data(offsetof<Flight>(), 16));
/** Past this many bounces in a slice, a member stands still for the rest of it. */
const MOST_BOUNCES = 1024;
/** A member shoved again in one slice is in a vice. It gains no more speed, and soon lets the body pass over it. */
const MOST_SHOVES = 6;

function placeMember(member: Member, shape: Shape, cell: i32, radius: f64): void {
  hullA.place(bodies.at(shape.body), shape, cell, flight.time, member.x, member.y);
  hullB.setDisc(radius);
  hullB.setPath(0, 0, flight.vx, flight.vy, flight.ax, flight.ay);
}

/** Whether the member's centre is in some piece of the body, so that it is on its way out. */
function isInside(member: Member, body: i32, mask: u32): bool {
  const here = boundsOfSweep(member.x, member.y, 0, 0, 0);
  for (let i = 0; i < found.count; i++) {
    const shape = shapes.at(found.at(i));
    if (shape.body !== body || shape.is(ShapeFlag.Sensor) || !isWanted(shape, here, mask)) continue;
    const cells = cellsToTry(shape, here);
    for (let j = 0; j < cells.count; j++) {
      placeMember(member, shape, cells.at(j), 0);
      findAxis();
      if (axis.separation < 0) return true;
    }
  }
  return false;
}

function tryPiece(member: Member, index: i32, shape: Shape, cell: i32, radius: f64): void {
  placeMember(member, shape, cell, radius);
  let wait = timeOfImpact(flight.wait, 0, radius);
  if (wait === NEVER || axis.separation < -0.5 * radius) return;
  if (
    abs(hullB.vx * axis.nx + hullB.vy * axis.ny) < 0.25 * (abs(hullB.vx) + abs(hullB.vy)) &&
    onlyClips(0.1 * RELEASE * radius)
  ) {
    wait += timeOfImpact(flight.wait - wait, -RELEASE * radius, radius);
    if (wait === NEVER) return;
  }
  if (letsThrough(index, axis.nx, axis.ny) || (wait === flight.wait && flight.shape !== NONE)) return;
  flight.wait = wait;
  flight.nx = axis.nx;
  flight.ny = axis.ny;
  flight.overlap = -axis.separation;
  flight.shape = index;
}

function findHit(member: Member, radius: f64, mask: u32, span: f64): void {
  flight.wait = span;
  flight.shape = NONE;
  const sag = 0.125 * (abs(flight.ax) + abs(flight.ay)) * span * span;
  const dx = (flight.vx + 0.5 * flight.ax * span) * span;
  const dy = (flight.vy + 0.5 * flight.ay * span) * span;
  const bounds = boundsOfSweep(member.x, member.y, dx, dy, radius + sag);
  findTargets(bounds, mask);
  if (found.count > 0) tryFound(member, radius, mask, bounds, dx, dy, sag);
}

function tryFound(member: Member, radius: f64, mask: u32, bounds: v128, dx: f64, dy: f64, sag: f64): void {
  if (found.count > 1) sortFound();
  const width = (radius + sag) * (abs(dx) + abs(dy));
  let lastBody = NONE;
  let inside = false;
  for (let i = 0; i < found.count; i++) {
    const index = found.at(i);
    const shape = shapes.at(index);
    if (index === flight.left || shape.is(ShapeFlag.Sensor) || !isWanted(shape, bounds, mask)) continue;
    if (!lineMeets(shape.bounds, member.x, member.y, dx, dy, width)) continue;
    if (shape.body !== lastBody)
      inside = bodies.at(shape.body).is(BodyFlag.Compound) && isInside(member, shape.body, mask);
    lastBody = shape.body;
    if (inside) continue;
    if (!shape.is(ShapeFlag.Tiles)) tryPiece(member, index, shape, 0, radius);
    else {
      const cells = cellsToTry(shape, bounds);
      for (let j = 0; j < cells.count; j++) tryPiece(member, index, shape, cells.at(j), radius);
    }
  }
}

function advanceMember(member: Member, span: f64): void {
  member.x += (flight.vx + 0.5 * flight.ax * span) * span;
  member.y += (flight.vy + 0.5 * flight.ay * span) * span;
  member.vx += flight.ax * span;
  member.vy += flight.ay * span;
  flight.vx += flight.ax * span;
  flight.vy += flight.ay * span;
  flight.time += span;
}

/** The body's path is settled by now: an impulse changes its velocity, and moves it from the next slice on. */
function meet(swarmIndex: i32, swarm: Swarm, member: Member, removes: bool): void {
  const index = shapes.at(flight.shape).body;
  const body = bodies.at(index);
  const nx = flight.nx;
  const ny = flight.ny;
  const time = flight.time;
  // Only scenery moves a member out of itself: a body that lies on one would press it through the floor.
  const overlap = body.is(BodyFlag.Dynamic) ? least(flight.overlap, 0) : flight.overlap;
  member.x += overlap * nx;
  member.y += overlap * ny;
  const x = member.x - swarm.radius * nx;
  const y = member.y - swarm.radius * ny;
  const armX = x - body.x - (body.pathVx + 0.5 * body.ax * time) * time;
  const armY = y - body.y - (body.pathVy + 0.5 * body.ay * time) * time;
  const lever = cross(armX, armY, nx, ny);
  const gained = (body.ax * nx + body.ay * ny) * time;
  const closing = most((body.vx - member.vx) * nx + (body.vy - member.vy) * ny + body.spin * lever + gained, 0);
  const pressing = (body.ax - flight.ax) * nx + (body.ay - flight.ay) * ny;
  const slowest = most(0.5 * pressing * slice.brief, STILL * swarm.radius);
  const bounces = !removes && swarm.restitution * closing > slowest;
  const give = swarm.mass * (body.inverseMass + body.inverseInertia * lever * lever);
  let change = ((bounces ? 1 + swarm.restitution : 1) * closing) / (1 + give);
  const own = -(member.vx * nx + member.vy * ny);
  if (closing > own + STILL * swarm.radius) {
    if (flight.shoved) change = least(change, most(2 * own, closing / (1 + give)));
    flight.shoved = true;
    if (bounces && body.is(BodyFlag.Dynamic)) flight.shoves++;
  }
  member.vx += change * nx;
  member.vy += change * ny;
  if (give > 0) {
    wakeBody(index);
    body.kick(-swarm.mass * change * nx, -swarm.mass * change * ny, -swarm.mass * change * lever);
  }
  const pathSpeed = body.pathVx * nx + body.pathVy * ny + body.pathSpin * lever + gained;
  const ride = most(pathSpeed - member.vx * nx - member.vy * ny, 0);
  flight.vx = member.vx + ride * nx;
  flight.vy = member.vy + ride * ny;
  if (!bounces && pressing > 0) {
    flight.ax += pressing * nx;
    flight.ay += pressing * ny;
  }
  const straight = flight.ax === body.ax && flight.ay === body.ay && body.pathSpin === 0;
  flight.left = straight && !shapes.at(flight.shape).is(ShapeFlag.Tiles) ? flight.shape : NONE;
  if (!removes && closing <= 2 * slowest && !bounces) return;
  const event = record(removes ? EventKind.MemberRemoval : EventKind.MemberBounce, swarmIndex, index, time);
  describeHit(event, x, y, nx, ny, closing, swarm.mass * change);
  event.member = member.id;
}

/** Flies the member for `span` under the acceleration in `flight`. Returns false if a body removes it. */
export function fly(swarmIndex: i32, swarm: Swarm, member: Member, span: f64, removeOn: u32, mask: u32): bool {
  flight.time = 0;
  flight.left = NONE;
  flight.shoves = 0;
  flight.shoved = false;
  flight.vx = member.vx;
  flight.vy = member.vy;
  for (let bounce = 0; bounce < MOST_BOUNCES && flight.shoves < MOST_SHOVES; bounce++) {
    findHit(member, swarm.radius, mask, most(span - flight.time, 0));
    advanceMember(member, flight.wait);
    if (flight.shape === NONE) break;
    // A search that ran out of rounds stops short of the surface; go on from there.
    if (flight.overlap < -RELEASE * swarm.radius) continue;
    const removes = (shapes.at(flight.shape).category & removeOn) !== 0;
    meet(swarmIndex, swarm, member, removes);
    if (removes) return false;
  }
  return true;
}
