import { bound, direction, flag, nonNegative, oneOf, options, refuse, vector } from "../check.ts";
import { BodyLayout as B, JointLayout as J, JointPart, JointReadingLayout as R } from "../generated/layout.ts";
import { frozenVec, type Vec } from "../vec.ts";
import type { Body } from "./body.ts";
import type { Core } from "./core.ts";
import {
  checkLimits,
  checkMotor,
  checkSpring,
  JOINT_NAMES,
  JOINT_TYPES,
  type JointOptions,
  type JointType,
  type Limits,
  type Motor,
  type Spring,
  strengthName,
} from "./joint-options.ts";

const ORIGIN: Vec = { x: 0, y: 0 };
/** A target joint's pull, unless told otherwise. */
const POINTER_SPRING: Spring = { hertz: 5, dampingRatio: 1 };

/** Turns `vector` by the body's angle, or with `sign` -1 back again. */
function turned<Data>(body: Body<Data>, x: number, y: number, sign: 1 | -1): Vec {
  const { kernel } = body.core;
  const cos = kernel.f64[kernel.body(body.index) + B.cos];
  const sin = sign * kernel.f64[kernel.body(body.index) + B.sin];
  return { x: cos * x - sin * y, y: sin * x + cos * y };
}

function toLocal<Data>(body: Body<Data>, point: Vec): Vec {
  return turned(body, point.x - body.x, point.y - body.y, -1);
}

/** Made by `world.addJoint`. Limits and motor speeds are of `b` relative to `a`. */
export class Joint<Data = unknown> {
  readonly type: JointType;
  readonly a: Body<Data>;
  /** Null for a target joint. */
  readonly b: Body<Data> | null;
  /** @internal */
  readonly index: number;

  /** @internal Wraps a joint that the kernel has. */
  constructor(core: Core<Data>, index: number) {
    const { i32 } = core.kernel;
    const at = 2 * core.kernel.joint(index);
    this.index = index;
    this.type = JOINT_TYPES[i32[at + J.type]];
    this.a = core.bodyNamed(i32[at + J.bodyA]);
    this.b = this.type === "target" ? null : core.bodyNamed(i32[at + J.bodyB]);
  }

  /** @internal */
  static add<Data>(core: Core<Data>, given: JointOptions<Data>): Joint<Data> {
    if (typeof given !== "object" || given === null) refuse("A joint", "an object of options", given);
    const type = oneOf("type", given.type, JOINT_TYPES);
    const all = options(`A ${type} joint`, given, JOINT_NAMES[type]) as AnyOptions<Data>;
    const a = core.own("a", all.a);
    const b = type === "target" ? a : core.own("b", all.b);
    if (a === b && type !== "target") throw new Error("A joint's a and b must be different bodies");
    const point = (name: "anchor" | "anchorA" | "anchorB" | "target", fallback: Vec): Vec =>
      all[name] === undefined ? fallback : vector(name, all[name]);
    const anchorB = type === "distance" ? point("anchorB", b) : point("anchor", b);
    const anchorA = type === "distance" ? point("anchorA", a) : point("target", anchorB);
    const axis =
      all.axis === undefined ? (type === "wheel" ? { x: 0, y: 1 } : { x: 1, y: 0 }) : direction("axis", all.axis);
    const dx = anchorB.x - anchorA.x;
    const dy = anchorB.y - anchorA.y;
    const { length = Math.sqrt(dx * dx + dy * dy), breakForce = Infinity, maxForce = Infinity, collide = false } = all;
    nonNegative("length", length);
    bound("breakForce", breakForce);
    bound("maxForce", maxForce);
    if (all.limits != null) checkLimits(type, all.limits);
    if (all.motor != null) checkMotor(type, all.motor);
    if (all.spring != null) checkSpring(all.spring);

    const index = core.kernel.calls.addJoint(JOINT_TYPES.indexOf(type), a.index, b.index, flag("collide", collide));
    const joint = new Joint(core, index);
    core.joints.add(joint);
    joint.writePair(J.anchorAx, type === "target" ? anchorA : toLocal(a, anchorA));
    joint.writePair(J.anchorBx, toLocal(b, anchorB));
    joint.writePair(J.axisX, JOINT_NAMES[type].has("axis") ? turned(a, axis.x, axis.y, -1) : ORIGIN);
    joint.write(J.length, type === "distance" ? length : 0);
    joint.write(J.maxForce, type === "target" ? maxForce : 0);
    joint.write(J.breakForce, breakForce);
    if (all.limits != null) joint.limits = all.limits;
    if (all.motor != null) joint.motor = all.motor;
    if (all.spring != null || type === "target") joint.spring = all.spring ?? null;
    return joint;
  }

  get alive(): boolean {
    return this.a.core.joints.has(this);
  }

  /** Its record's place in the kernel. */
  private get at(): number {
    if (!this.alive) throw new Error(`The ${this.type} joint has been removed`);
    return this.a.core.kernel.joint(this.index);
  }

  /** @internal */
  read(offset: number): number {
    return this.a.core.kernel.f64[this.at + offset];
  }

  /** @internal */
  write(offset: number, value: number): void {
    this.a.core.kernel.f64[this.at + offset] = value;
  }

  /** @internal */
  writePair(offset: number, { x, y }: Vec): void {
    this.write(offset, x);
    this.write(offset + 1, y);
  }

  private has(part: number): boolean {
    return (this.a.core.kernel.i32[2 * this.at + J.parts] & part) !== 0;
  }

  /** Tells the kernel of a change, which may switch a part on or off. */
  private changed(part = 0, on = false): void {
    const { i32, calls } = this.a.core.kernel;
    const parts = 2 * this.at + J.parts;
    i32[parts] = on ? i32[parts] | part : i32[parts] & ~part;
    calls.jointChanged(this.index);
  }

  private need(option: string): void {
    if (!JOINT_NAMES[this.type].has(option)) throw new TypeError(`A ${this.type} joint has no ${option}`);
  }

  private reading(offset: number): number {
    const { kernel } = this.a.core;
    void this.at;
    return kernel.f64[(kernel.calls.readJoint(this.index) >>> 3) + offset];
  }

  private anchorOn(body: Body<Data>, offset: number): Vec {
    const arm = turned(body, this.read(offset), this.read(offset + 1), 1);
    return frozenVec(body.x + arm.x, body.y + arm.y);
  }

  /** Where it holds `a` now, as a world point. */
  get anchorA(): Vec {
    return this.anchorOn(this.a, this.b ? J.anchorAx : J.anchorBx);
  }

  /** Where it holds `b` now; of a target joint, the target. */
  get anchorB(): Vec {
    return this.b ? this.anchorOn(this.b, J.anchorBx) : frozenVec(this.read(J.anchorAx), this.read(J.anchorAy));
  }

  /** Whether its bodies collide with each other. */
  get collide(): boolean {
    return this.b !== null && this.a.core.kernel.i32[2 * this.at + J.collide] !== 0;
  }

  /** Its angle, translation or length; of a target joint, the distance left. */
  get position(): number {
    return this.reading(R.position);
  }

  /** The force on `b` at the end of the last step; of a target joint, on `a`. */
  get force(): Vec {
    return frozenVec(this.reading(R.forceX), this.reading(R.forceY));
  }

  get torque(): number {
    return this.reading(R.torque);
  }

  get limits(): Limits | null {
    return this.has(JointPart.Limits) ? Object.freeze([this.read(J.lower), this.read(J.upper)] as const) : null;
  }
  set limits(value: Limits | null) {
    this.need("limits");
    if (value !== null) {
      const [x, y] = checkLimits(this.type, value);
      this.writePair(J.lower, { x, y });
    }
    this.changed(JointPart.Limits, value !== null);
  }

  get motor(): Motor | null {
    if (!this.has(JointPart.Motor)) return null;
    return Object.freeze({ speed: this.read(J.motorSpeed), [strengthName(this.type)]: this.read(J.maxForce) });
  }
  set motor(value: Motor | null) {
    this.need("motor");
    if (value !== null) {
      const { speed, strength } = checkMotor(this.type, value);
      this.write(J.motorSpeed, speed);
      this.write(J.maxForce, strength);
    }
    this.changed(JointPart.Motor, value !== null);
  }

  /** A target joint always has one; null gives it the default. */
  get spring(): Required<Spring> | null {
    if (!this.has(JointPart.Spring)) return null;
    return Object.freeze({ hertz: this.read(J.hertz), dampingRatio: this.read(J.dampingRatio) });
  }
  set spring(value: Spring | null) {
    const spring = value === null && this.type === "target" ? POINTER_SPRING : value;
    if (spring !== null) {
      const { hertz, dampingRatio } = checkSpring(spring);
      this.write(J.hertz, hertz);
      this.write(J.dampingRatio, dampingRatio);
    }
    this.changed(JointPart.Spring, spring !== null);
  }

  get breakForce(): number {
    return this.read(J.breakForce);
  }
  set breakForce(value: number) {
    this.write(J.breakForce, bound("breakForce", value));
    this.changed();
  }

  /** Of a distance joint. */
  get length(): number {
    this.need("length");
    return this.read(J.length);
  }
  set length(value: number) {
    this.need("length");
    this.write(J.length, nonNegative("length", value));
    this.changed();
  }

  /** Of a target joint. */
  get target(): Vec {
    this.need("target");
    return this.anchorB;
  }
  set target(value: Vec) {
    this.need("target");
    this.writePair(J.anchorAx, vector("target", value));
    this.changed();
  }

  /** Of a target joint. */
  get maxForce(): number {
    this.need("maxForce");
    return this.read(J.maxForce);
  }
  set maxForce(value: number) {
    this.need("maxForce");
    this.write(J.maxForce, bound("maxForce", value));
    this.changed();
  }

  /** Harmless twice. */
  remove(): void {
    if (!this.alive) return;
    this.a.core.kernel.calls.removeJoint(this.index);
    this.a.core.joints.remove(this);
  }
}

/** The options of every type at once. */
type AnyOptions<Data> = Partial<
  Record<"anchor" | "anchorA" | "anchorB" | "target" | "axis", Vec> &
    Record<"length" | "breakForce" | "maxForce", number> &
    Record<"a" | "b", Body<Data>> & {
      collide: boolean;
      limits: Limits | null;
      motor: Motor | null;
      spring: Spring | null;
    }
>;
