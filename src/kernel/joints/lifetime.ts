// Making, changing and ending joints.
import { NONE } from "../memory/list";
import { reviewRoundness } from "../motion/paths";
import { pairAnew } from "../pairs/pairs";
import { wake, wakeBody } from "../sleep/wake";
import { BodyFlag, bodies } from "../state/body";
import { EventKind, events, record } from "../state/events";
import { activeJointSet, activeJoints, Joint, JointPart, JointType, joints } from "../state/joint";
import { attach, detach } from "../state/links";
import { isOverloaded } from "./readings";

function relink(joint: Joint): void {
  wakeBody(joint.bodyA);
  wakeBody(joint.bodyB);
  if (joint.collide) return;
  const a = bodies.at(joint.bodyA);
  const b = bodies.at(joint.bodyB);
  pairAnew(a.is(BodyFlag.Static) || (!b.is(BodyFlag.Static) && b.contactCount < a.contactCount) ? b : a);
}

/** The library fills in the rest of the record. */
export function addJoint(type: JointType, bodyA: i32, bodyB: i32, collide: bool): i32 {
  joints.admit(1);
  const index = joints.take();
  const joint = joints.at(index);
  const a = bodies.at(bodyA);
  const b = bodies.at(bodyB);
  joint.type = type;
  joint.bodyA = bodyA;
  joint.bodyB = bodyB;
  joint.collide = <i32>(collide || type === JointType.Target);
  joint.restAngle = b.angle - a.angle;
  if (type !== JointType.Target) a.firstJointLink = attach(joints, 2 * index, a.firstJointLink);
  b.firstJointLink = attach(joints, 2 * index + 1, b.firstJointLink);
  reviewRoundness(a);
  reviewRoundness(b);
  activeJointSet.add(index);
  relink(joint);
  return index;
}

export function jointChanged(index: i32): void {
  const joint = joints.at(index);
  const rigid = !joint.has(JointPart.Spring | JointPart.Limits);
  if (!joint.has(JointPart.Limits)) joint.limitForce = 0;
  if (!joint.has(JointPart.Spring)) joint.springForce = 0;
  if (!joint.has(JointPart.Motor)) joint.motorForce = 0;
  if (joint.type === JointType.Weld && !rigid) joint.angleLockForce = 0;
  if (joint.type === (rigid ? JointType.Wheel : JointType.Distance)) joint.lockForce = 0;
  if (joint.type === JointType.Wheel && !rigid) joint.pinX = joint.pinY = 0;
  wakeBody(joint.bodyA);
  wakeBody(joint.bodyB);
}

export function removeJoint(index: i32): void {
  const joint = joints.at(index);
  const a = bodies.at(joint.bodyA);
  const b = bodies.at(joint.bodyB);
  relink(joint);
  if (joint.type !== JointType.Target) a.firstJointLink = detach(joints, 2 * index, a.firstJointLink);
  b.firstJointLink = detach(joints, 2 * index + 1, b.firstJointLink);
  activeJointSet.remove(index);
  joints.free(index);
}

/** Any one of the body's joints, or NONE. */
export function jointOf(body: i32): i32 {
  return bodies.at(body).firstJointLink >> 1;
}

/** Lists the joints that can move something, and wakes what they move. */
export function gatherJoints(): void {
  activeJointSet.listInto(activeJoints);
  let count = 0;
  for (let i = 0; i < activeJoints.count; i++) {
    const joint = joints.at(activeJoints.at(i));
    const a = bodies.at(joint.bodyA);
    const b = bodies.at(joint.bodyB);
    const either = a.flags | b.flags;
    if (!(either & BodyFlag.Dynamic) || !(either & BodyFlag.Awake)) continue;
    if (!(a.flags & b.flags & BodyFlag.Awake)) {
      wake(joint.bodyA);
      wake(joint.bodyB);
    }
    activeJoints.set(count++, activeJoints.at(i));
  }
  activeJoints.count = count;
}

export function breakJoints(elapsed: f64): void {
  for (let i = 0; i < activeJoints.count; i++) {
    const index = activeJoints.at(i);
    if (!isOverloaded(index, joints.at(index))) continue;
    // Either may run out of memory, but never just one of them.
    events.reserve(events.count + 1);
    removeJoint(index);
    record(EventKind.Break, index, NONE, elapsed);
  }
}
