import { finite, flag, options, refuse, vector, whole } from "../check.ts";
import { BodyLayout as B, BodyFlag, SettingsLayout as S } from "../generated/layout.ts";
import type { Shape, Tiles } from "../shapes/index.ts";
import { frozenVec, type Pose, type Vec } from "../vec.ts";
import { BodyProperties } from "./body-properties.ts";
import type { Core } from "./core.ts";
import { BODY_EVENTS, type Listeners } from "./dispatcher.ts";
import type { BodyEvents } from "./events.ts";
import { blend } from "./poses.ts";
import { type Contact, contactsOf } from "./queries.ts";
import type { World } from "./world.ts";

/** Made by `world.add`. Any write, force or impulse wakes it. */
export class Body<Data = unknown> extends BodyProperties<Data> {
  /** The user's own. Never copied or hashed. */
  declare data: Data;
  declare readonly shapes: readonly Shape[];
  /** @internal */
  declare listeners: Listeners | undefined;

  /** @internal */
  constructor(core: Core<Data>, index: number, shapes: readonly Shape[], data: Data) {
    super(core, index);
    this.data = data;
    this.shapes = shapes;
    this.listeners = undefined;
  }

  get world(): World<Data> {
    return this.core.world;
  }

  get sleeping(): boolean {
    return !this.is(BodyFlag.Awake | BodyFlag.Static);
  }

  /** About the centre of mass. */
  get inertia(): number {
    return this.setting(S.inertia);
  }

  /** A world point. */
  get centerOfMass(): Vec {
    return frozenVec(this.state(B.x), this.state(B.y));
  }

  /** Blended between the last two steps, as `world.poses()` is. */
  get drawPose(): Pose {
    const { alpha } = this.core;
    return Object.freeze({
      x: blend(this.state(B.lastX), this.x, alpha),
      y: blend(this.state(B.lastY), this.y, alpha),
      angle: blend(this.state(B.lastAngle), this.angle, alpha),
    });
  }

  /** All that it touches now, once for each body and direction. */
  contacts(): Contact<Data>[] {
    return contactsOf(this.core, this.kernel.calls.findTouches(this.index));
  }

  private momentOf({ x, y }: Vec, at: Vec | undefined): number {
    if (at === undefined) return 0;
    vector("at", at);
    return this.kernel.calls.momentOf(this.index, x, y, at.x, at.y);
  }

  /** At a world point, or at the centre of mass. */
  applyImpulse(impulse: Vec, at?: Vec): void {
    const moment = this.momentOf(vector("impulse", impulse), at);
    this.kernel.calls.applyImpulse(this.index, impulse.x, impulse.y, moment);
  }

  /** Acts throughout the next `step` or `advance` call; from `beforeStep`, for that step. */
  applyForce(force: Vec, at?: Vec): void {
    const moment = this.momentOf(vector("force", force), at);
    this.kernel.calls.applyForce(this.index, force.x, force.y, moment, this.core.phase === "before");
  }

  /** Lasts as a force does. */
  applyTorque(torque: number): void {
    this.kernel.calls.applyForce(this.index, 0, 0, finite("torque", torque), this.core.phase === "before");
  }

  /** Carries a kinematic body there over the next step, hitting what is in its way. What is left out stays. */
  moveTo(pose: Partial<Pose>): void {
    if (this.type !== "kinematic") throw new TypeError(`moveTo needs a kinematic body, not a ${this.type} one`);
    const { x = this.x, y = this.y, angle = this.angle } = partialPose("moveTo's pose", pose);
    this.kernel.calls.moveTo(this.index, finite("pose.x", x), finite("pose.y", y), finite("pose.angle", angle));
  }

  wake(): void {
    this.kernel.calls.wakeBody(this.index);
  }

  /** Lets it fall through the one-way shapes that it touches now. */
  dropThrough(): void {
    this.kernel.calls.dropThrough(this.index);
  }

  private tilesSource(): number {
    const source = this.shapes.findIndex((shape) => shape.kind === "tiles");
    if (source < 0) throw new TypeError(`Body ${this.index} has no tiles`);
    return source;
  }

  /** @internal The cells of its shape number `source`, good until the next call. */
  cellsOf(source: number): Uint8Array {
    const { kernel } = this;
    return kernel.bytesAt(kernel.calls.cellsAddress(this.index, source), (this.shapes[source] as Tiles).cells.length);
  }

  /** Whether a cell of its first tiles is solid. No cell outside the grid is. */
  tileAt(i: number, j: number): boolean {
    const source = this.tilesSource();
    const { columns, rowCount } = this.shapes[source] as Tiles;
    whole("i", Math.abs(finite("i", i)));
    whole("j", Math.abs(finite("j", j)));
    const { kernel } = this;
    if (i < 0 || j < 0 || i >= columns || j >= rowCount) return false;
    const address = (kernel.calls.cellsAddress(this.index, source) >>> 0) + j * columns + i;
    return ((kernel.i32[address >>> 2] >> (8 * (address & 3))) & 0xff) !== 0;
  }

  /** Changes a cell of this body's own copy of its first tiles. */
  setTile(i: number, j: number, solid: boolean): void {
    const source = this.tilesSource();
    const { columns, rowCount } = this.shapes[source] as Tiles;
    if (whole("i", i) >= columns) refuse("i", `under ${columns}`, i);
    if (whole("j", j) >= rowCount) refuse("j", `under ${rowCount}`, j);
    if (flag("solid", solid) === this.tileAt(i, j)) return;
    this.cellsOf(source)[j * columns + i] = +solid;
    this.kernel.calls.tileChanged(this.index, source, j * columns + i);
  }

  /** Listens to its own events, in which it is always `a`. Returns a function that unsubscribes. */
  on<Name extends keyof BodyEvents>(name: Name, listener: (event: BodyEvents<Data>[Name]) => void): () => void {
    this.core.own(`Body ${this.index}`, this);
    this.listeners ??= {};
    return this.core.events.subscribe(this.listeners, BODY_EVENTS, name, listener);
  }

  /** Takes its joints with it. Harmless twice; afterwards only `index`, `data` and `alive` may be used. */
  remove(): void {
    if (!this.alive) return;
    const { core, index } = this;
    const { calls } = core.kernel;
    if (core.starved) core.events.collect();
    for (let joint = calls.jointOf(index); joint >= 0; joint = calls.jointOf(index)) core.joints.at(joint)?.remove();
    if (calls.removeBody(index, core.phase === "after")) core.departed.set(index, this);
    core.bodies.remove(this);
  }
}

const POSE_NAMES = new Set(["x", "y", "angle"]);

/** A body may stand for its own pose. */
export function partialPose(name: string, pose: Partial<Pose>): Partial<Pose> {
  return pose instanceof Body ? pose : options(name, pose, POSE_NAMES);
}
