// Version 1 of the save format, which docs/saves.md describes. A field that is left out has its default.
import type { ShapeJSON } from "../shapes/index.ts";
import type { Pose, Vec } from "../vec.ts";
import type { BodyOptions } from "./body-options.ts";
import type { JointType, Motor, Spring } from "./joint-options.ts";
import type { SwarmOptions } from "./swarm.ts";

export const FORMAT = "carom";
export const VERSION = 1;

/** What `world.toJSON()` returns. */
export interface WorldJSON {
  format: "carom";
  version: 1;
  gravity: Vec;
  sleep: boolean;
  stepRate: number;
  minBounceSpeed: number;
  time: number;
  /** The state of `world.random()`, as 16 hexadecimal digits. */
  random: string;
  shapes: ShapeJSON[];
  bodies: BodyJSON[];
  joints: JointJSON[];
  swarms: SwarmJSON[];
}

/** With both `mass` and `density`, the density says only how the mass is spread among the shapes. */
export interface BodyJSON extends Omit<BodyOptions, "shape"> {
  index: number;
  /** Places in the save's `shapes`. */
  shapes: number[];
  sleeping?: boolean;
  /** What `applyForce`, `applyTorque` and `moveTo` have left for the next step. */
  force?: Vec;
  torque?: number;
  goal?: Pose;
}

export interface JointJSON {
  type: JointType;
  /** Bodies' indices. */
  a: number;
  b?: number;
  /** Each in its body's frame. */
  localAnchorA: Vec;
  localAnchorB?: Vec;
  /** In the frame of `a`. */
  localAxis?: Vec;
  /** The angle of `b` less that of `a` when the joint was made. */
  restAngle?: number;
  collide?: boolean;
  length?: number;
  target?: Vec;
  maxForce?: number;
  breakForce?: number;
  /** Null is an open end. */
  limits?: [min: number | null, max: number | null];
  motor?: Motor;
  spring?: Spring;
}

export interface SwarmJSON extends SwarmOptions {
  nextId: number;
  ids: number[];
  ages: number[];
  /** x, y pairs. */
  positions: number[];
  velocities: number[];
}

function isPlain(value: unknown, holders: Set<unknown>): boolean {
  if (typeof value !== "object" || value === null) {
    return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
  }
  const isList = Array.isArray(value);
  if (holders.has(value) || !(isList || [Object.prototype, null].includes(Object.getPrototypeOf(value)))) return false;
  holders.add(value);
  const parts = isList ? [...value] : Object.values(value).filter((part) => part !== undefined);
  return parts.every((part) => isPlain(part, holders)) && holders.delete(value);
}

/** A copy of a body's `data`; undefined if JSON would not give it back as it is. */
export function plainCopy(data: unknown): unknown {
  return data !== undefined && isPlain(data, new Set()) ? JSON.parse(JSON.stringify(data)) : undefined;
}
