// What a joint reports: its position, and the load that it bears.
import { length } from "../maths";
import { Joint, JointType, joints } from "../state/joint";
import { frame, measureJoint } from "./parts";

@unmanaged
export class JointReading {
  position: f64;
  /** On body B. */
  forceX: f64;
  forceY: f64;
  torque: f64;
}

const reading = changetype<JointReading>(memory.data(offsetof<JointReading>(), 16));

export function readJoint(index: i32): JointReading {
  const joint = joints.at(index);
  measureJoint(joint);
  const type = joint.type;
  const turns = type === JointType.Revolute || type === JointType.Weld;
  const free = <f64>joint.limitForce + joint.springForce;
  let along = turns ? 0 : free;
  if (type === JointType.Prismatic) along += joint.motorForce;
  if (type === JointType.Distance) along += joint.lockForce;
  const across: f64 = type === JointType.Distance ? 0 : joint.lockForce;
  reading.forceX = joint.pinX + along * frame.axisX - across * frame.axisY;
  reading.forceY = joint.pinY + along * frame.axisY + across * frame.axisX;
  reading.torque = (turns ? free : 0) + joint.angleLockForce + (type === JointType.Prismatic ? 0 : joint.motorForce);
  if (type === JointType.Target) reading.position = length(frame.gapX, frame.gapY);
  else reading.position = turns ? frame.angle : frame.gapX * frame.axisX + frame.gapY * frame.axisY;
  return reading;
}

export function isOverloaded(index: i32, joint: Joint): bool {
  return joint.breakForce < Infinity && length(readJoint(index).forceX, reading.forceY) > joint.breakForce;
}
