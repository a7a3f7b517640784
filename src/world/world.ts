import { finite, flag, nonNegative, options, refuse, vector, whole } from "../check.ts";
import { WorldLayout as W } from "../generated/layout.ts";
import type { Shape } from "../shapes/index.ts";
import { frozenVec, type Vec } from "../vec.ts";
import { Body } from "./body.ts";
import { type BodyOptions, buildBody, MAX_BODIES } from "./body-options.ts";
import { Core } from "./core.ts";
import { WORLD_EVENTS } from "./dispatcher.ts";
import type { WorldEvents } from "./events.ts";
import { Joint } from "./joint.ts";
import type { JointOptions } from "./joint-options.ts";
import { checkAlpha, Poses } from "./poses.ts";
import {
  angleOf,
  boxPieces,
  type CastHit,
  type CastOptions,
  castAll,
  castNearest,
  overlapping,
  type Placement,
  piecesOf,
  type QueryOptions,
} from "./queries.ts";
import type { WorldJSON } from "./save-format.ts";
import { readSave } from "./save-read.ts";
import { writeSave } from "./save-write.ts";
import { Snapshot, unpack } from "./snapshot.ts";
import { MAX_STEP, Stepper } from "./stepper.ts";
import { Swarm, type SwarmOptions } from "./swarm.ts";

export interface WorldOptions {
  /** Default none. */
  gravity?: Vec;
  /** Whether bodies at rest stop costing time. Default true. */
  sleep?: boolean;
  /** For `random`. Default 0. */
  seed?: number;
  /** The steps a second that `advance` runs, from 1 to 10,000. Default 60. */
  stepRate?: number;
  /** A slower rebound is dropped. Default 0. */
  minBounceSpeed?: number;
}

export interface StepOptions {
  /** Stop after the first instant with a hit between bodies. */
  untilHit?: boolean;
}

const NAMES = new Set(["gravity", "sleep", "seed", "stepRate", "minBounceSpeed"]);
const STEP_NAMES = new Set(["untilHit"]);

/** A simulation. `Data` is the type of each body's `data`. Drop it to free it. */
export class World<Data = unknown> {
  /** @internal */
  readonly core: Core<Data> = new Core(this);
  private readonly stepper: Stepper<Data> = new Stepper(this.core);
  private readonly poseReader = new Poses();

  constructor(given: WorldOptions = {}) {
    const { gravity, sleep = true, seed = 0, stepRate = 60, minBounceSpeed = 0 } = options("A world", given, NAMES);
    if (finite("stepRate", stepRate) < 1 || stepRate > 10_000) refuse("stepRate", "from 1 to 10000", stepRate);
    this.write(W.stepRate, stepRate);
    this.core.kernel.calls.seedRandom(finite("seed", seed));
    if (gravity !== undefined) this.gravity = gravity;
    this.sleep = sleep;
    this.minBounceSpeed = minBounceSpeed;
  }

  /** A world with the same future as the one whose `snapshot().bytes` these are, bit for bit. */
  static fromSnapshot<Data = unknown>(bytes: Uint8Array | ArrayBuffer): World<Data> {
    const world = new World();
    unpack(world.core, bytes);
    world.poseReader.invalidate();
    return world as World<Data>;
  }

  /** Opens what `toJSON` returned in this release or any earlier one, as an object or as text. */
  static fromJSON<Data = unknown>(json: WorldJSON | string): World<Data> {
    return readSave(json, (settings) => new World(settings)) as World<Data>;
  }

  private read(offset: number): number {
    return this.core.kernel.f64[this.core.kernel.world + offset];
  }

  private write(offset: number, value: number): void {
    this.core.kernel.f64[this.core.kernel.world + offset] = value;
  }

  /** Seconds simulated. */
  get time(): number {
    return this.read(W.time);
  }

  get stepRate(): number {
    return this.read(W.stepRate);
  }

  /** Changing it wakes every body. */
  get gravity(): Vec {
    return frozenVec(this.read(W.gravityX), this.read(W.gravityY));
  }
  set gravity(value: Vec) {
    const { x, y } = vector("gravity", value);
    if (x === this.read(W.gravityX) && y === this.read(W.gravityY)) return;
    this.write(W.gravityX, x);
    this.write(W.gravityY, y);
    this.core.kernel.calls.wakeAll();
  }

  get sleep(): boolean {
    return this.read(W.sleep) !== 0;
  }
  set sleep(value: boolean) {
    this.write(W.sleep, +flag("sleep", value));
    if (!value) this.core.kernel.calls.wakeAll();
  }

  get minBounceSpeed(): number {
    return this.read(W.minBounceSpeed);
  }
  set minBounceSpeed(value: number) {
    this.write(W.minBounceSpeed, nonNegative("minBounceSpeed", value));
  }

  /** The size of the kernel's memory. It grows as needed and is reused, but never shrinks. */
  get memoryBytes(): number {
    return this.core.kernel.f64.byteLength;
  }

  /** The living, in order of creation. The array never changes, so it is safe to iterate while removing. */
  get bodies(): readonly Body<Data>[] {
    return this.core.bodies.all;
  }

  get joints(): readonly Joint<Data>[] {
    return this.core.joints.all;
  }

  get swarms(): readonly Swarm<Data>[] {
    return this.core.swarms.all;
  }

  /** The living body with this index. */
  bodyAt(index: number): Body<Data> | undefined {
    return this.core.bodies.at(whole("index", index));
  }

  add(options: BodyOptions<Data>): Body<Data> {
    return this.addAt(-1, options);
  }

  /** @internal `wanted` is a free index to take, or -1 for any. */
  addAt(wanted: number, given: BodyOptions<Data>): Body<Data> {
    const { core } = this;
    if (core.bodies.count >= MAX_BODIES) throw new RangeError(`A world holds at most ${MAX_BODIES} bodies`);
    const { index, shapes } = buildBody(core.kernel, given, wanted);
    const body = new Body(core, index, shapes, given.data as Data);
    core.bodies.add(body);
    return body;
  }

  addJoint(options: JointOptions<Data>): Joint<Data> {
    return Joint.add(this.core, options);
  }

  addSwarm(options: SwarmOptions): Swarm<Data> {
    return Swarm.add(this.core, options);
  }

  /** Harmless twice. */
  removeSwarm(swarm: Swarm<Data>): void {
    Swarm.remove(this.core, swarm);
  }

  /** Runs one step, and returns the seconds advanced. */
  step(dt: number, given?: StepOptions): number {
    const { untilHit = false } = given === undefined ? NO_OPTIONS : options("step", given, STEP_NAMES);
    nonNegative("dt", dt);
    if (!flag("untilHit", untilHit) && dt > MAX_STEP) refuse("dt", `at most ${MAX_STEP} seconds`, dt);
    this.stepper.step(untilHit ? Math.min(dt, MAX_STEP) : dt, untilHit);
    return untilHit && dt > 0 ? this.core.kernel.calls.lastAdvance() : dt;
  }

  /** For a frame loop: runs the whole steps that are due, keeps the rest, and returns how many it ran. */
  advance(seconds: number): number {
    return this.stepper.advance(nonNegative("seconds", seconds));
  }

  /** x, y and angle at `3 * body.index`, blended between the last two steps. The next call reuses the array. */
  poses(alpha?: number): Float64Array {
    return this.poseReader.read(this.core.kernel, checkAlpha(alpha, this.core.alpha));
  }

  /** From 0 up to 1. It is seeded, and part of the state. */
  random(): number {
    return this.core.kernel.calls.random();
  }

  /** Returns a function that unsubscribes. */
  on<Name extends keyof WorldEvents>(name: Name, listener: (event: WorldEvents<Data>[Name]) => void): () => void {
    const { events } = this.core;
    return events.subscribe(events.listeners, WORLD_EVENTS, name, listener);
  }

  /** The closest hit. Casts skip sensors, the open sides of one-way shapes, and shapes that they start inside. */
  raycast(from: Vec, to: Vec, options?: CastOptions<Data>): CastHit<Data> | null {
    return castNearest(this.core, undefined, vector("from", from), 0, vector("to", to), options);
  }

  /** Each body on the ray once, nearest first. */
  raycastAll(from: Vec, to: Vec, options?: CastOptions<Data>): CastHit<Data>[] {
    return castAll(this.core, vector("from", from), vector("to", to), options);
  }

  /** The first body that the shape would meet, moving without turning. */
  shapecast(shape: Shape, from: Placement, to: Vec, options?: CastOptions<Data>): CastHit<Data> | null {
    return castNearest(this.core, piecesOf(shape), from, angleOf("from", from), vector("to", to), options);
  }

  queryPoint(point: Vec, options?: QueryOptions): Body<Data>[] {
    return overlapping(this.core, undefined, vector("point", point), 0, options);
  }

  /** The bodies whose shapes, not just their bounds, reach into the box. */
  queryBox(min: Vec, max: Vec, options?: QueryOptions): Body<Data>[] {
    return overlapping(this.core, boxPieces(vector("min", min), vector("max", max)), min, 0, options);
  }

  queryShape(shape: Shape, pose: Placement, options?: QueryOptions): Body<Data>[] {
    return overlapping(this.core, piecesOf(shape), pose, angleOf("pose", pose), options);
  }

  snapshot(): Snapshot {
    return new Snapshot(this.core as Core<unknown>);
  }

  /** Goes back, or forward, to a snapshot of this world. It fires no events, and keeps listeners. */
  restore(snapshot: Snapshot): void {
    Snapshot.restore(this.core as Core<unknown>, snapshot);
    this.poseReader.invalidate();
  }

  /** The format for storing. It keeps each body's `data` if that is plain JSON, and leaves it out if not. */
  toJSON(): WorldJSON {
    return writeSave(this as World);
  }

  /** Equal for worlds with the same state, on any machine that runs the same release. */
  hash(): string {
    return BigInt.asUintN(64, this.core.kernel.calls.hashState()).toString(16).padStart(16, "0");
  }
}

const NO_OPTIONS: StepOptions = {};
