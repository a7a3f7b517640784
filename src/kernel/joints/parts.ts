// Every joint is made of two kinds of part. A pin holds two points together. A range keeps one measure of the pair
// between two bounds, and so serves as a lock, a limit, a spring or a motor.
import { cross, length, most } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { List } from "../memory/list";
import { Body, BodyFlag, bodies, settingsOf } from "../state/body";
import { Joint, JointPart, JointType } from "../state/joint";

export const enum Measure {
  /** Both coordinates of the gap between the anchors. */
  Pin,
  Angle,
  /** Of the gap, along an axis that turns with body A. */
  Slide,
  Distance,
}

export const enum Role {
  Lock,
  Limit,
  Spring,
  Motor,
}

/** Each group of four numbers is one SIMD load for the solver. */
@unmanaged
export class Part {
  /** From each centre of mass to its anchor, in world axes. */
  armAx: f32;
  armAy: f32;
  armBx: f32;
  armBy: f32;

  /** From anchor A to anchor B. */
  gapX: f32;
  gapY: f32;
  axisX: f32;
  axisY: f32;

  /** Of an angle, the bounds count from its present value. */
  lower: f32;
  upper: f32;
  speed: f32;
  measure: Measure;

  pushRate: f32;
  /** Of a spring, its compliance instead. */
  firmness: f32;
  maxForce: f32;
  role: Role;

  forceX: f32;
  forceY: f32;
  /** Where the joint keeps this part's force. */
  home: usize;
  /** Of a spring. The audit turns it into the energy given up in the slice. */
  stiffness: f32;

  /** How far it is from where it wants to be. */
  @inline get error(): f64 {
    if (this.measure === Measure.Pin) return length(this.gapX, this.gapY);
    const value: f64 = this.measure === Measure.Angle ? 0 : this.gapX * this.axisX + this.gapY * this.axisY;
    return most(this.lower - value, value - this.upper);
  }
}

export const parts = changetype<List<Part>>(memory.data(BLOCK_BYTES, 16));

/** The joint being described, as it stands now. */
@unmanaged
class Frame {
  armAx: f64;
  armAy: f64;
  armBx: f64;
  armBy: f64;
  gapX: f64;
  gapY: f64;
  axisX: f64;
  axisY: f64;
  angle: f64;
}

export const frame = changetype<Frame>(memory.data(offsetof<Frame>(), 16));

function setArm(body: Body, anchorX: f64, anchorY: f64, at: usize): void {
  const offCentre = body.is(BodyFlag.OffCentre);
  const x = offCentre ? anchorX - settingsOf(body).centreX : anchorX;
  const y = offCentre ? anchorY - settingsOf(body).centreY : anchorY;
  store<f64>(changetype<usize>(frame) + at, body.cos * x - body.sin * y);
  store<f64>(changetype<usize>(frame) + at, body.sin * x + body.cos * y, 8);
}

export function measureJoint(joint: Joint): void {
  const a = bodies.at(joint.bodyA);
  const b = bodies.at(joint.bodyB);
  setArm(b, joint.anchorBx, joint.anchorBy, offsetof<Frame>("armBx"));
  if (joint.type === JointType.Target) {
    frame.armAx = joint.anchorAx - a.x;
    frame.armAy = joint.anchorAy - a.y;
  } else setArm(a, joint.anchorAx, joint.anchorAy, offsetof<Frame>("armAx"));
  frame.gapX = b.x - a.x + (frame.armBx - frame.armAx);
  frame.gapY = b.y - a.y + (frame.armBy - frame.armAy);
  frame.angle = b.angle - a.angle - joint.restAngle;
  if (joint.type === JointType.Distance) {
    const distance = length(frame.gapX, frame.gapY);
    frame.axisX = distance > 0 ? frame.gapX / distance : 0;
    frame.axisY = distance > 0 ? frame.gapY / distance : 0;
  } else {
    frame.axisX = a.cos * joint.axisX - a.sin * joint.axisY;
    frame.axisY = a.sin * joint.axisX + a.cos * joint.axisY;
  }
}

/** Stands for an open limit. Infinity would give NaN where neither body can turn. */
const OPEN: f64 = 1e20;

function addPart(joint: Joint, measure: Measure, role: Role, home: usize, lower: f64, upper: f64): Part {
  const part = parts.push();
  part.armAx = <f32>frame.armAx;
  part.armAy = <f32>frame.armAy;
  part.armBx = <f32>frame.armBx;
  part.armBy = <f32>frame.armBy;
  part.gapX = <f32>frame.gapX;
  part.gapY = <f32>frame.gapY;
  part.axisX = <f32>frame.axisX;
  part.axisY = <f32>frame.axisY;
  const from = measure === Measure.Angle ? frame.angle : 0;
  part.lower = <f32>max(lower - from, -OPEN);
  part.upper = <f32>min(upper - from, OPEN);
  part.speed = role === Role.Motor ? <f32>joint.motorSpeed : 0;
  part.measure = measure;
  part.maxForce = <f32>(role === Role.Motor || joint.type === JointType.Target ? joint.maxForce : Infinity);
  part.role = role;
  part.home = changetype<usize>(joint) + home;
  part.forceX = load<f32>(part.home);
  part.forceY = measure === Measure.Pin ? joint.pinY : 0;
  return part;
}

/** The spring and limits on the measure that the joint leaves free. */
function addFreedom(joint: Joint, measure: Measure, rest: f64): void {
  if (joint.has(JointPart.Spring)) addPart(joint, measure, Role.Spring, offsetof<Joint>("springForce"), rest, rest);
  if (joint.has(JointPart.Limits)) {
    addPart(joint, measure, Role.Limit, offsetof<Joint>("limitForce"), joint.lower, joint.upper);
  }
}

/** Appends the joint's parts. */
export function describeJoint(joint: Joint): void {
  measureJoint(joint);
  const type = joint.type;
  const rigid = !joint.has(JointPart.Spring | JointPart.Limits);
  if (joint.has(JointPart.Motor)) {
    const measure = type === JointType.Prismatic ? Measure.Slide : Measure.Angle;
    addPart(joint, measure, Role.Motor, offsetof<Joint>("motorForce"), 0, 0);
  }
  if (type === JointType.Revolute || type === JointType.Weld) addFreedom(joint, Measure.Angle, 0);
  if (type === JointType.Prismatic || (type === JointType.Weld && rigid)) {
    addPart(joint, Measure.Angle, Role.Lock, offsetof<Joint>("angleLockForce"), 0, 0);
  }
  if (type === JointType.Distance) {
    addFreedom(joint, Measure.Distance, joint.length);
    if (rigid) addPart(joint, Measure.Distance, Role.Lock, offsetof<Joint>("lockForce"), joint.length, joint.length);
  } else if (type === JointType.Prismatic || (type === JointType.Wheel && !rigid)) {
    addFreedom(joint, Measure.Slide, 0);
    const across = addPart(joint, Measure.Slide, Role.Lock, offsetof<Joint>("lockForce"), 0, 0);
    across.axisX = <f32>-frame.axisY;
    across.axisY = <f32>frame.axisX;
  } else
    addPart(joint, Measure.Pin, type === JointType.Target ? Role.Spring : Role.Lock, offsetof<Joint>("pinX"), 0, 0);
}

/** Whether a pull on the anchors does more to turn the bodies than to move them. */
export function hasLongArm(a: Body, b: Body): bool {
  const turnA = a.inverseInertia * (frame.armAx * frame.armAx + frame.armAy * frame.armAy);
  const turnB = b.inverseInertia * (frame.armBx * frame.armBx + frame.armBy * frame.armBy);
  return turnA + turnB > a.inverseMass + b.inverseMass;
}

/** The inverse of the pair's inertia about its pin: an angular spring's stiffness depends on it. */
export function pinnedInverseInertia(a: Body, b: Body): f64 {
  const mass = a.inverseMass + b.inverseMass;
  const turnA = a.inverseInertia;
  const turnB = b.inverseInertia;
  const xx = mass + turnA * frame.armAy * frame.armAy + turnB * frame.armBy * frame.armBy;
  const yy = mass + turnA * frame.armAx * frame.armAx + turnB * frame.armBx * frame.armBx;
  const xy = -turnA * frame.armAx * frame.armAy - turnB * frame.armBx * frame.armBy;
  const x = -turnA * frame.armAy - turnB * frame.armBy;
  const y = turnA * frame.armAx + turnB * frame.armBx;
  return turnA + turnB - (yy * x * x - 2 * xy * x * y + xx * y * y) / cross(xx, xy, xy, yy);
}
