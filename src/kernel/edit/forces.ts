// Impulses, forces and goals.
import { cross } from "../maths";
import { wakeBody } from "../sleep/wake";
import { awake, awakeSet, BodyFlag, bodies, ownSettings, settingsOf } from "../state/body";
import { world } from "../state/world";

/** The moment about the body's centre of a push (x, y) at a world point. */
export function momentOf(index: i32, x: f64, y: f64, atX: f64, atY: f64): f64 {
  return cross(atX - bodies.at(index).x, atY - bodies.at(index).y, x, y);
}

export function applyImpulse(index: i32, x: f64, y: f64, moment: f64): void {
  wakeBody(index);
  bodies.at(index).kick(x, y, moment);
}

export function applyForce(index: i32, x: f64, y: f64, torque: f64, forOneStep: bool): void {
  const body = bodies.at(index);
  if (!body.is(BodyFlag.Dynamic)) return;
  wakeBody(index);
  body.flags |= BodyFlag.Forced;
  world.forced = 1;
  const own = ownSettings(index);
  if (forOneStep) {
    own.stepForceX += x;
    own.stepForceY += y;
    own.stepTorque += torque;
  } else {
    own.forceX += x;
    own.forceY += y;
    own.torque += torque;
  }
}

/** Clears the forces that were for one step, and with `lasting` the others too. A body with a force is awake. */
export function clearForces(lasting: bool): void {
  if (!world.forced) return;
  world.forced = 0;
  awakeSet.listInto(awake);
  for (let i = 0; i < awake.count; i++) {
    const body = bodies.at(awake.at(i));
    if (!body.is(BodyFlag.Forced)) continue;
    const own = settingsOf(body);
    own.stepForceX = own.stepForceY = own.stepTorque = 0;
    if (lasting) own.forceX = own.forceY = own.torque = 0;
    if (own.forceX !== 0 || own.forceY !== 0 || own.torque !== 0) world.forced = 1;
    else body.flags &= ~BodyFlag.Forced;
  }
}

export function moveTo(index: i32, x: f64, y: f64, angle: f64): void {
  const own = ownSettings(index);
  own.goalX = x;
  own.goalY = y;
  own.goalAngle = angle;
  bodies.at(index).flags |= BodyFlag.Heading;
  wakeBody(index);
}
