// Every joint is made of two kinds of part. A pin holds two points together. A range keeps one measure of the pair
// between two bounds, and so serves as a lock, a limit, a spring or a motor.
import { cross, least, length, most, pair, turned } from "../maths";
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

function armOf(body: Body, anchor: v128): v128 {
  if (body.is(BodyFlag.OffCentre)) anchor = f64x2.sub(anchor, pair(settingsOf(body).centreX, settingsOf(body).centreY));
  return turned(anchor, body.cos, body.sin);
}

function setPair(at: usize, value: v128): void {
  v128.store(changetype<usize>(frame) + at, value);
}

export function measureJoint(joint: Joint): void {
  const a = bodies.at(joint.bodyA);
  const b = bodies.at(joint.bodyB);
  const anchorA = pair(joint.anchorAx, joint.anchorAy);
  const armA = joint.type === JointType.Target ? f64x2.sub(anchorA, pair(a.x, a.y)) : armOf(a, anchorA);
  const armB = armOf(b, pair(joint.anchorBx, joint.anchorBy));
  const gap = f64x2.add(f64x2.sub(pair(b.x, b.y), pair(a.x, a.y)), f64x2.sub(armB, armA));
  setPair(offsetof<Frame>("armAx"), armA);
  setPair(offsetof<Frame>("armBx"), armB);
  setPair(offsetof<Frame>("gapX"), gap);
  frame.angle = b.angle - a.angle - joint.restAngle;
  if (joint.type === JointType.Distance) {
    const distance = length(frame.gapX, frame.gapY);
    setPair(offsetof<Frame>("axisX"), distance > 0 ? f64x2.div(gap, f64x2.splat(distance)) : f64x2.splat(0));
  } else setPair(offsetof<Frame>("axisX"), turned(pair(joint.axisX, joint.axisY), a.cos, a.sin));
}

/** Stands for an open limit. Infinity would give NaN where neither body can turn. */
const OPEN: f64 = 1e20;

/** Copies four numbers of the frame to the part. */
function narrow(part: Part, to: usize, from: usize): void {
  const low = f32x4.demote_f64x2_zero(v128.load(changetype<usize>(frame) + from));
  const high = f32x4.demote_f64x2_zero(v128.load(changetype<usize>(frame) + from, 16));
  v128.store(changetype<usize>(part) + to, v128.shuffle<f64>(low, high, 0, 2));
}

function addPart(joint: Joint, measure: Measure, role: Role, home: usize, lower: f64, upper: f64): Part {
  const part = parts.push();
  narrow(part, offsetof<Part>("armAx"), offsetof<Frame>("armAx"));
  narrow(part, offsetof<Part>("gapX"), offsetof<Frame>("gapX"));
  const from = measure === Measure.Angle ? frame.angle : 0;
  part.lower = <f32>most(lower - from, -OPEN);
  part.upper = <f32>least(upper - from, OPEN);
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
