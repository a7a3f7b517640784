// A body's path through a slice: a parabola from the time `since`, with a steady turn.
import { dampedSpan, first, rotationOf, roughLength, scaled, second } from "../maths";
import { NONE } from "../memory/list";
import {
  ACCELERATION,
  Body,
  BodyFlag,
  LAST_ORIGIN,
  ORIGIN,
  PATH_VELOCITY,
  PLACE,
  Settings,
  settingsOf,
  VELOCITY,
} from "../state/body";
import { ShapeFlag, shapes } from "../state/shape";
import { slice, World, world } from "../state/world";

/** The steady acceleration that gives the same velocity after `span` as `gain` and `damping` together do. */
export function steadyGain(speed: f64, gain: f64, damping: f64, span: f64): f64 {
  return damping === 0 || span <= 0 ? gain : ((gain - damping * speed) * dampedSpan(damping, span)) / span;
}

/** Sets a dynamic body's acceleration for the rest of the slice. */
export function accelerate(body: Body): void {
  if (!body.is(BodyFlag.Tuned | BodyFlag.Forced)) {
    body.setPairAt(ACCELERATION, v128.load(changetype<usize>(world), offsetof<World>("gravityX")));
  } else accelerateTuned(body);
}

function accelerateTuned(body: Body): void {
  const own = settingsOf(body);
  const span = slice.span - body.since;
  const x = world.gravityX * own.gravityScale + (own.forceX + own.stepForceX) * body.inverseMass;
  const y = world.gravityY * own.gravityScale + (own.forceY + own.stepForceY) * body.inverseMass;
  body.ax = steadyGain(body.vx, x, own.linearDamping, span);
  body.ay = steadyGain(body.vy, y, own.linearDamping, span);
  body.spinGain = steadyGain(body.spin, (own.torque + own.stepTorque) * body.inverseInertia, own.angularDamping, span);
}

function headForGoal(body: Body, own: Settings): void {
  if (!body.is(BodyFlag.Heading)) {
    body.vx = body.vy = body.spin = 0;
    body.flags &= ~BodyFlag.Arrived;
    return;
  }
  const cos = Math.cos(own.goalAngle);
  const sin = Math.sin(own.goalAngle);
  body.vx = (own.goalX + cos * own.centreX - sin * own.centreY - body.x) / slice.remaining;
  body.vy = (own.goalY + sin * own.centreX + cos * own.centreY - body.y) / slice.remaining;
  body.spin = (own.goalAngle - body.angle) / slice.remaining;
}

export function followVelocity(body: Body): void {
  body.setPairAt(PATH_VELOCITY, body.pairAt(VELOCITY));
  body.pathSpin = body.spin;
}

export function startPath(body: Body): void {
  if (body.is(BodyFlag.Dynamic)) accelerate(body);
  else if (body.is(BodyFlag.Heading | BodyFlag.Arrived)) headForGoal(body, settingsOf(body));
  followVelocity(body);
  body.pathSpin += 0.5 * body.spinGain * slice.span;
}

/** No part of the body moves further than this along either axis in `span`. */
export function reachOfPath(body: Body, span: f64): f64 {
  const speeds = f64x2.add(
    f64x2.abs(body.pairAt(PATH_VELOCITY)),
    f64x2.abs(scaled(body.pairAt(ACCELERATION), 0.5 * span)),
  );
  return (first(speeds) + second(speeds) + abs(body.pathSpin) * body.reach) * span;
}

/** Moves the body along its path to `time`. */
export function advance(body: Body, time: f64): void {
  const span = time - body.since;
  const gain = scaled(body.pairAt(ACCELERATION), span);
  const shift = scaled(f64x2.add(body.pairAt(PATH_VELOCITY), scaled(gain, 0.5)), span);
  const turn = body.pathSpin * span;
  body.setPairAt(PLACE, f64x2.add(body.pairAt(PLACE), shift));
  body.setPairAt(VELOCITY, f64x2.add(body.pairAt(VELOCITY), gain));
  body.setPairAt(PATH_VELOCITY, f64x2.add(body.pairAt(PATH_VELOCITY), gain));
  body.spin += body.spinGain * span;
  body.since = time;
  body.angle += turn;
  body.leeway -= <f32>(roughLength(shift) + abs(turn) * body.reach);
  if (!body.is(BodyFlag.Round) && turn !== 0) body.setRotation(rotationOf(body.angle));
}

/** Call when its shapes, material or joints change. */
export function reviewRoundness(body: Body): void {
  const plain = !body.is(BodyFlag.OffCentre | BodyFlag.Compound) && !shapes.at(body.firstShape).is(ShapeFlag.OneWay);
  const round = plain && body.reach === 0 && body.firstJointLink === NONE;
  if (body.is(BodyFlag.Round) && !round) body.setRotation(rotationOf(body.angle));
  body.flags = (body.flags & ~BodyFlag.Round) | (round ? BodyFlag.Round : 0);
}

export function clearPath(body: Body): void {
  body.setPairAt(PATH_VELOCITY, f64x2.splat(0));
  body.setPairAt(ACCELERATION, f64x2.splat(0));
  body.pathSpin = body.since = body.spinGain = 0;
  body.hits = 0;
}

export function updateOrigin(body: Body): void {
  body.setPairAt(ORIGIN, body.pairAt(PLACE));
  if (!body.is(BodyFlag.OffCentre)) return;
  const own = settingsOf(body);
  body.originX -= body.cos * own.centreX - body.sin * own.centreY;
  body.originY -= body.sin * own.centreX + body.cos * own.centreY;
}

export function setPose(body: Body, x: f64, y: f64, angle: f64): void {
  const own = settingsOf(body);
  body.angle = angle;
  body.leeway = 0;
  body.setRotation(rotationOf(angle));
  body.originX = x;
  body.originY = y;
  body.x = x + (body.cos * own.centreX - body.sin * own.centreY);
  body.y = y + (body.sin * own.centreX + body.cos * own.centreY);
}

export function keepPose(body: Body): void {
  body.setPairAt(LAST_ORIGIN, body.pairAt(ORIGIN));
  body.lastAngle = body.angle;
}
