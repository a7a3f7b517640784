// Fills in a contact's normal, points and separations.
import { axis, findAxis, flattenAxis, onlyClips } from "../geometry/axis";
import { hullA, hullB } from "../geometry/hull";
import { findManifold, manifoldPoint } from "../geometry/manifold";
import { cross, dotOf, first, least, most, rotationOf, second } from "../maths";
import { Body, BodyFlag, bodies, PLACE } from "../state/body";
import { Contact, ContactFlag } from "../state/contact";
import { materialOf } from "../state/material";
import { ShapeFlag, shapes } from "../state/shape";
import { slice } from "../state/world";
import {
  CROWD_RECYCLE,
  FAR,
  FORESIGHT,
  HIGHEST_SEAM,
  ONE_WAY,
  RECYCLE,
  SEAM,
  SECOND_POINT,
  TOUCH,
  WHIRL,
} from "../tolerances";
import { gapAlongNormal } from "./clearance";

/** Places the contact's shapes in the hulls, with body B's stored position as the origin. */
export function placePair(contact: Contact, time: f64): void {
  const b = bodies.at(contact.bodyB);
  hullA.place(bodies.at(contact.bodyA), shapes.at(contact.shapeA), contact.cell, time, b.x, b.y);
  hullB.place(b, shapes.at(contact.shapeB), 0, time, b.x, b.y);
  if (contact.is(ContactFlag.Mutual | ContactFlag.Sensor) || hullA.count === 1 || hullB.count === 1) return;
  // The toe of a ramp stands as high as a seam against a body that rides low; the slope must count, not the toe.
  const scenery = b.is(BodyFlag.Dynamic) ? hullA : hullB;
  scenery.favour = seamDepth(contact, bodies.at(contact.bodyA), b);
}

/** How high a corner may stand and still be a seam. A supported body rides a little below the floor that bears it. */
export function seamDepth(contact: Contact, a: Body, b: Body): f64 {
  const size = <f64>contact.size;
  const sink = most(a.is(BodyFlag.Dynamic) ? a.sink : 0, b.is(BodyFlag.Dynamic) ? b.sink : 0);
  if (sink === 0 && !((a.flags | b.flags) & BodyFlag.Held)) return TOUCH * size;
  const fall = contact.is(ContactFlag.Mutual) ? 0 : 0.5 * slice.gravity * slice.brief * slice.brief;
  return least(2 * sink + SEAM * size + fall, HIGHEST_SEAM * size);
}

/** Whether the shape lets through what comes at it along its outward direction (nx, ny). */
export function letsThrough(shape: i32, nx: f64, ny: f64): bool {
  if (!shapes.at(shape).is(ShapeFlag.OneWay)) return false;
  const body = bodies.at(shapes.at(shape).body);
  const x = materialOf(shape).oneWayX;
  const y = materialOf(shape).oneWayY;
  return (body.cos * x - body.sin * y) * nx + (body.sin * x + body.cos * y) * ny < ONE_WAY;
}

export function isWrongWay(contact: Contact, nx: f64, ny: f64): bool {
  return letsThrough(contact.shapeA, nx, ny) || letsThrough(contact.shapeB, -nx, -ny);
}

export function measureDiscs(contact: Contact, a: Body, b: Body): void {
  const between = f64x2.sub(b.pairAt(PLACE), a.pairAt(PLACE));
  const distance = sqrt(dotOf(between, between));
  const normal = distance > 0 ? f64x2.div(between, f64x2.splat(distance)) : scatter(contact);
  v128.store64_lane(changetype<usize>(contact), f32x4.demote_f64x2_zero(normal), 0, offsetof<Contact>("nx"));
  contact.point(0).separation = <f32>(distance - contact.radii);
  if (contact.is(ContactFlag.Unmeasured)) {
    contact.frictionLeverA = <f32>shapes.at(contact.shapeA).radius;
    contact.frictionLeverB = <f32>-shapes.at(contact.shapeB).radius;
  }
}

/** Bodies on one spot have no direction; giving each pair its own spreads a heap in the plane, not along a line. */
function scatter(contact: Contact): v128 {
  return rotationOf(<f64>(contact.shapeA + 2 * contact.shapeB));
}

/** Each new point inherits the force of the old points that are nearest to it. */
function setPoints(contact: Contact, count: i32): void {
  const leverFirst = <f32>manifoldPoint(0).lever(hullB);
  const leverSecond = <f32>manifoldPoint(1).lever(hullB);
  let forceFirst: f32 = 0;
  let forceSecond: f32 = 0;
  for (let i = 0; i < contact.pointCount; i++) {
    const old = contact.point(i);
    if (count === 2 && abs(old.leverB - leverSecond) < abs(old.leverB - leverFirst)) forceSecond += old.force;
    else forceFirst += old.force;
  }
  // Keep the points in one order along the face: the solver's bias follows its order, and must not flicker.
  const swap = <i32>(count === 2 && leverSecond < leverFirst);
  contact.point(1).force = 0;
  for (let i = 0; i < count; i++) {
    const point = contact.point(i ^ swap);
    point.leverA = <f32>manifoldPoint(i).lever(hullA);
    point.leverB = i === 0 ? leverFirst : leverSecond;
    point.separation = <f32>manifoldPoint(i).separation;
    point.force = i === 0 ? forceFirst : forceSecond;
  }
  contact.flags = (contact.flags & ~ContactFlag.TwoPoints) | (count === 2 ? ContactFlag.TwoPoints : 0);
}

/** The cosine of a turn of the normal past which the old forces would mislead the solver. */
const SAME_NORMAL: f64 = 0.8;

/** Whether the pair meets at a seam that it has no need to feel. A rounded shape on top of one is held up flat. */
function isAtSeam(contact: Contact, a: Body, b: Body): bool {
  const depth = seamDepth(contact, a, b);
  if (!onlyClips(depth)) return false;
  if (!axis.cornered) return true;
  const sliding = abs(cross(axis.nx, axis.ny, b.vx - a.vx, b.vy - a.vy)) * slice.brief > depth;
  if (axis.separation > 0) return sliding || !contact.is(ContactFlag.Touching);
  if (sliding) flattenAxis();
  return false;
}

/** A pair further apart than this needs no points in this slice. */
function farGap(contact: Contact, a: Body, b: Body): f64 {
  const travel = travelOf(a, b);
  return least(FORESIGHT * contact.size + 2 * travel + swingOf(a, b), FAR * contact.size + travel);
}

export function measureHulls(contact: Contact, a: Body, b: Body): void {
  placePair(contact, 0);
  const size = <f64>contact.size;
  if (hullA.x === 0 && hullA.y === 0) {
    hullB.x = TOUCH * size * first(scatter(contact));
    hullB.y = TOUCH * size * second(scatter(contact));
  }
  findAxis();
  const far = axis.separation > farGap(contact, a, b);
  const seam = !far && isAtSeam(contact, a, b);
  if (axis.nx * contact.nx + axis.ny * contact.ny < SAME_NORMAL) contact.unload();
  contact.nx = <f32>axis.nx;
  contact.ny = <f32>axis.ny;
  contact.drift = 0;
  contact.flags = (contact.flags & ~ContactFlag.Pointless) | (seam || far ? ContactFlag.Pointless : 0);
  if (seam || far) {
    contact.flags &= ~ContactFlag.TwoPoints;
    contact.point(0).separation = <f32>axis.separation;
    return;
  }
  const count = findManifold(SECOND_POINT * size + swingOf(a, b));
  // Clipping can lift both points above the true separation; a search for hits must not start from that.
  if (!contact.is(ContactFlag.Touching) && axis.separation > 0) manifoldPoint(0).separation = axis.separation;
  setPoints(contact, count);
  contact.frictionLeverA = <f32>manifoldPoint(0).frictionLever(hullA);
  contact.frictionLeverB = <f32>manifoldPoint(0).frictionLever(hullB);
}

function whirls(body: Body): bool {
  return body.reach > 0 && abs(body.pathSpin) * slice.span > WHIRL;
}

export function noteWhirl(contact: Contact, a: Body, b: Body): void {
  if (!whirls(a) && !whirls(b)) return;
  contact.flags |= ContactFlag.Whirling;
  // Its forces are those of blows, which would throw the body if they were repeated.
  contact.unload();
}

export function travelOf(a: Body, b: Body): f64 {
  return (abs(b.vx - a.vx) + abs(b.vy - a.vy)) * slice.span;
}

export function swingOf(a: Body, b: Body): f64 {
  return (abs(a.spin) * a.reach + abs(b.spin) * b.reach) * slice.span;
}

/** Whether hulls that were too far apart for points still are, along the old normal. */
function staysFar(contact: Contact, a: Body, b: Body): bool {
  const far = farGap(contact, a, b);
  const tracked = contact.is(ContactFlag.Clear) && !((a.flags | b.flags) & BodyFlag.Jolted);
  if (tracked && contact.point(0).separation > far) return true;
  const gap = gapAlongNormal(contact, a, b);
  contact.point(0).separation = <f32>gap;
  return gap > far;
}

const HISTORY = ContactFlag.Unmeasured | ContactFlag.Solved | ContactFlag.Pointless | ContactFlag.Skimming;

/** Whether what the contact knows of its hulls is still good. */
export function isCurrent(contact: Contact, a: Body, b: Body): bool {
  const history = contact.flags & HISTORY;
  if (history !== ContactFlag.Solved) return history === ContactFlag.Pointless && staysFar(contact, a, b);
  const limit = contact.is(ContactFlag.Crowd) ? CROWD_RECYCLE : RECYCLE;
  return contact.drift <= limit * contact.size && !((a.flags | b.flags) & (BodyFlag.Jolted | BodyFlag.Flew));
}
