// A body's options as properties. They live in the kernel's memory: a read is an array read.
import { finite, oneOf } from "../check.ts";
import { BodyLayout as B, BodyFlag, SettingsLayout as S } from "../generated/layout.ts";
import { frozenVec, type Vec } from "../vec.ts";
import type { Body } from "./body.ts";
import { BODY_TYPES, type BodyType, checkStill, FIELDS, storeField } from "./body-options.ts";
import type { Core } from "./core.ts";
import type { Kernel } from "./kernel.ts";

export abstract class BodyProperties<Data> {
  /** Fixed for the body's life, through restores and loads. Its pose is at `3 * index` in `world.poses()`. */
  declare readonly index: number;
  /** @internal */
  declare readonly core: Core<Data>;

  /** @internal */
  constructor(core: Core<Data>, index: number) {
    this.index = index;
    this.core = core;
  }

  get alive(): boolean {
    return this.core.bodies.at(this.index) === (this as unknown as Body<Data>);
  }

  /** @internal */
  protected get kernel(): Kernel {
    if (!this.alive) throw new Error(`Body ${this.index} has been removed`);
    return this.core.kernel;
  }

  /** @internal */
  protected state(offset: number): number {
    const kernel = this.kernel;
    return kernel.f64[kernel.body(this.index) + offset];
  }

  /** @internal */
  protected setting(offset: number): number {
    const kernel = this.kernel;
    return kernel.f64[kernel.settings(this.index) + offset];
  }

  /** @internal */
  protected is(flags: number): boolean {
    const kernel = this.kernel;
    return (kernel.i32[2 * kernel.body(this.index) + B.flags] & flags) !== 0;
  }

  /** Stores an option, for the caller to say what kind of change that is. */
  private write(name: keyof typeof FIELDS, value: unknown): Kernel["calls"] {
    const kernel = this.kernel;
    const field = FIELDS[name];
    const checked = field.check(name, value);
    const record = field.isSetting ? kernel.ownSettings(this.index) : kernel.body(this.index);
    storeField(kernel.f64, record, field, checked);
    return kernel.calls;
  }

  private setSpeed(offset: number, value: number): void {
    if (this.is(BodyFlag.Static)) {
      checkStill(value);
      return;
    }
    const { kernel } = this.core;
    kernel.f64[kernel.body(this.index) + offset] = value;
    kernel.calls.velocityChanged(this.index);
  }

  get type(): BodyType {
    return BODY_TYPES[this.setting(S.type)];
  }
  set type(value: BodyType) {
    if (oneOf("type", value, BODY_TYPES) === this.type) return;
    const { kernel } = this.core;
    const record = kernel.ownSettings(this.index);
    kernel.f64[record + S.type] = BODY_TYPES.indexOf(value);
    kernel.calls.rebuildBody(this.index);
  }

  /** The origin, as the user chose it. Writing it, `y` or `angle` teleports. */
  get x(): number {
    return this.state(B.originX);
  }
  set x(value: number) {
    this.write("x", value).poseChanged(this.index);
  }

  get y(): number {
    return this.state(B.originY);
  }
  set y(value: number) {
    this.write("y", value).poseChanged(this.index);
  }

  get angle(): number {
    return this.state(B.angle);
  }
  set angle(value: number) {
    this.write("angle", value).poseChanged(this.index);
  }

  /** The velocity of the centre of mass. */
  get vx(): number {
    return this.state(B.vx);
  }
  set vx(value: number) {
    this.setSpeed(B.vx, finite("vx", value));
  }

  get vy(): number {
    return this.state(B.vy);
  }
  set vy(value: number) {
    this.setSpeed(B.vy, finite("vy", value));
  }

  /** Radians a second. */
  get spin(): number {
    return this.state(B.spin);
  }
  set spin(value: number) {
    this.setSpeed(B.spin, finite("spin", value));
  }

  get friction(): number {
    return this.setting(S.friction);
  }
  set friction(value: number) {
    this.write("friction", value).materialChanged(this.index);
  }

  get restitution(): number {
    return this.setting(S.restitution);
  }
  set restitution(value: number) {
    this.write("restitution", value).materialChanged(this.index);
  }

  get bounceDrag(): number {
    return this.setting(S.bounceDrag);
  }
  set bounceDrag(value: number) {
    this.write("bounceDrag", value).materialChanged(this.index);
  }

  get rollingResistance(): number {
    return this.setting(S.rollingResistance);
  }
  set rollingResistance(value: number) {
    this.write("rollingResistance", value).materialChanged(this.index);
  }

  get surfaceSpeed(): number {
    return this.setting(S.surfaceSpeed);
  }
  set surfaceSpeed(value: number) {
    this.write("surfaceSpeed", value).materialChanged(this.index);
  }

  get linearDamping(): number {
    return this.setting(S.linearDamping);
  }
  set linearDamping(value: number) {
    this.write("linearDamping", value).motionChanged(this.index);
  }

  get angularDamping(): number {
    return this.setting(S.angularDamping);
  }
  set angularDamping(value: number) {
    this.write("angularDamping", value).motionChanged(this.index);
  }

  get gravityScale(): number {
    return this.setting(S.gravityScale);
  }
  set gravityScale(value: number) {
    this.write("gravityScale", value).motionChanged(this.index);
  }

  get fixedRotation(): boolean {
    return this.setting(S.fixedRotation) !== 0;
  }
  set fixedRotation(value: boolean) {
    this.write("fixedRotation", value).massChanged(this.index);
    if (value && this.is(BodyFlag.Dynamic)) this.spin = 0;
  }

  get sensor(): boolean {
    return this.setting(S.sensor) !== 0;
  }
  set sensor(value: boolean) {
    this.write("sensor", value).filterChanged(this.index);
  }

  get category(): number {
    return this.setting(S.category);
  }
  set category(value: number) {
    this.write("category", value).filterChanged(this.index);
  }

  get mask(): number {
    return this.setting(S.mask);
  }
  set mask(value: number) {
    this.write("mask", value).filterChanged(this.index);
  }

  get oneWay(): Vec | null {
    const x = this.setting(S.oneWayX);
    const y = this.setting(S.oneWayY);
    return x === 0 && y === 0 ? null : frozenVec(x, y);
  }
  set oneWay(value: Vec | null) {
    this.write("oneWay", value).filterChanged(this.index);
  }

  /** Writing it makes the mass follow from the shapes again. */
  get density(): number {
    return this.setting(S.density) * this.setting(S.massScale);
  }
  set density(value: number) {
    const calls = this.write("density", value);
    this.core.kernel.f64[this.core.kernel.settings(this.index) + S.givenMass] = 0;
    calls.massChanged(this.index);
  }

  get mass(): number {
    return this.setting(S.mass);
  }
  set mass(value: number) {
    this.write("mass", value).massChanged(this.index);
  }
}
