// The options of each type of joint, and their checks.
import { bound, finite, nonNegative, options, positive, refuse } from "../check.ts";
import type { Vec } from "../vec.ts";
import type { Body } from "./body.ts";

export type JointType = "revolute" | "prismatic" | "wheel" | "distance" | "weld" | "target";

/** The least and the most: an angle, a translation or a length. Either may be infinite. */
export type Limits = readonly [min: number, max: number];

export interface Spring {
  readonly hertz: number;
  /** 1 settles fastest without overshoot. Default 0.7. */
  readonly dampingRatio?: number;
}

/** A prismatic joint's motor has `maxForce`; the others have `maxTorque`. Each defaults to no limit. */
export interface Motor {
  readonly speed: number;
  readonly maxTorque?: number;
  readonly maxForce?: number;
}

interface CommonOptions<Data> {
  a: Body<Data>;
  /** The joint is removed, and the world fires `break`, when its force passes this. Default Infinity. */
  breakForce?: number;
  spring?: Spring | null;
}

interface PairOptions<Data> extends CommonOptions<Data> {
  b: Body<Data>;
  /** Whether the two bodies still collide. Default false. */
  collide?: boolean;
}

interface DrivenOptions {
  /** A world point. Default the origin of `b`. */
  anchor?: Vec;
  limits?: Limits | null;
  motor?: Motor | null;
}

export type JointOptions<Data = unknown> =
  | ({ type: "revolute" } & PairOptions<Data> & DrivenOptions)
  | ({ type: "prismatic" | "wheel"; axis?: Vec } & PairOptions<Data> & DrivenOptions)
  | ({ type: "distance"; anchorA?: Vec; anchorB?: Vec; length?: number; limits?: Limits | null } & PairOptions<Data>)
  | ({ type: "weld"; anchor?: Vec } & PairOptions<Data>)
  | ({ type: "target"; target?: Vec; anchor?: Vec; maxForce?: number } & CommonOptions<Data>);

/** In the kernel's order. */
export const JOINT_TYPES: readonly JointType[] = ["revolute", "prismatic", "wheel", "distance", "weld", "target"];

const names = (...own: string[]): ReadonlySet<string> => new Set(["type", "a", ...own, "spring", "breakForce"]);
const SLIDING = names("b", "collide", "anchor", "axis", "limits", "motor");

export const JOINT_NAMES: Readonly<Record<JointType, ReadonlySet<string>>> = {
  revolute: names("b", "collide", "anchor", "limits", "motor"),
  prismatic: SLIDING,
  wheel: SLIDING,
  distance: names("b", "collide", "anchorA", "anchorB", "length", "limits"),
  weld: names("b", "collide", "anchor"),
  target: names("target", "anchor", "maxForce"),
};

const SPRING_NAMES = new Set(["hertz", "dampingRatio"]);
const MOTOR_NAMES = { maxForce: new Set(["speed", "maxForce"]), maxTorque: new Set(["speed", "maxTorque"]) };

export function checkLimits(type: JointType, limits: Limits): Limits {
  if (!Array.isArray(limits) || limits.length !== 2) refuse("limits", "[min, max]", limits);
  const [min, max] = limits;
  if (type === "distance") nonNegative("limits[0]", min);
  else if (min !== -Infinity) finite("limits[0]", min);
  if (max !== Infinity && finite("limits[1]", max) < min) refuse("limits[1]", `at least limits[0] (${min})`, max);
  return limits;
}

export function checkSpring(spring: Spring): Required<Spring> {
  const { hertz, dampingRatio = 0.7 } = options("spring", spring, SPRING_NAMES);
  return { hertz: positive("spring.hertz", hertz), dampingRatio: nonNegative("spring.dampingRatio", dampingRatio) };
}

export function strengthName(type: JointType): "maxForce" | "maxTorque" {
  return type === "prismatic" ? "maxForce" : "maxTorque";
}

export function checkMotor(type: JointType, motor: Motor): { speed: number; strength: number } {
  const name = strengthName(type);
  const { speed, [name]: strength = Infinity } = options("motor", motor, MOTOR_NAMES[name]);
  return { speed: finite("motor.speed", speed), strength: bound(`motor.${name}`, strength) };
}
