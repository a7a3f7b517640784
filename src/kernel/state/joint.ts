import { BLOCK_BYTES } from "../memory/block";
import { IndexSet } from "../memory/index-set";
import { Ints, List } from "../memory/list";
import { Edge } from "./links";

export const enum JointType {
  Revolute,
  Prismatic,
  Wheel,
  Distance,
  Weld,
  Target,
}

/** A target joint has the same body at both ends, is linked at B only, and holds its target in anchor A. */
@unmanaged
export class Joint extends Edge {
  type: i32;
  collide: i32;
  /** In each body's frame, from its origin. */
  anchorAx: f64;
  anchorAy: f64;
  anchorBx: f64;
  anchorBy: f64;
  /** What B feels. The pin's force is in world axes; the rest act along their own measures. */
  pinX: f32;
  pinY: f32;
  lockForce: f32;
  angleLockForce: f32;
  limitForce: f32;
  springForce: f32;
  motorForce: f32;
  /** Which optional parts it has, as JointPart bits. */
  parts: u32;
  /** Infinity if it cannot break. */
  breakForce: f64;
  /** The bodies' relative angle at creation. */
  restAngle: f64;
  /** In A's frame. */
  axisX: f64;
  axisY: f64;
  length: f64;
  lower: f64;
  upper: f64;
  motorSpeed: f64;
  /** The most that its motor, or a target joint's pull, can give. */
  maxForce: f64;
  hertz: f64;
  dampingRatio: f64;

  @inline has(part: u32): bool {
    return (this.parts & part) !== 0;
  }
}

export const enum JointPart {
  Limits = 1 << 0,
  Motor = 1 << 1,
  Spring = 1 << 2,
}

export const joints = changetype<List<Joint>>(memory.data(BLOCK_BYTES, 16));
/** Those with an awake body. */
export const activeJointSet = changetype<IndexSet>(memory.data(BLOCK_BYTES, 16));
/** Scratch: the joints of this slice. */
export const activeJoints = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
