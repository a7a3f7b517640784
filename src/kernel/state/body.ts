// A body is two records: what every step reads, and the settings that few steps need, which like bodies share.
import { BLOCK_BYTES } from "../memory/block";
import { IndexSet } from "../memory/index-set";
import { Ints, List } from "../memory/list";
import { privateRecord } from "../memory/shared";
import { Material } from "./material";

export const enum BodyType {
  Static,
  Kinematic,
  Dynamic,
}

export const enum BodyFlag {
  Alive = 1 << 0,
  Dynamic = 1 << 1,
  Static = 1 << 2,
  Awake = 1 << 3,
  /** The solver pushed it, so it moves along a chord rather than a parabola. */
  Held = 1 << 4,
  /** It has enough neighbours to be part of a crowd, or is not dynamic. */
  Crowded = 1 << 5,
  /** A hit has changed its path in this slice. */
  Struck = 1 << 6,
  /** It has spent its budget of hits, and stands still for the rest of the slice. */
  Stopped = 1 << 7,
  /** Its bounds have changed, so some of its contacts may be over. */
  Moved = 1 << 8,
  /** Its acceleration is not plain gravity. */
  Tuned = 1 << 9,
  Forced = 1 << 10,
  /** Its centre of mass is not its origin. */
  OffCentre = 1 << 11,
  /** It can touch one other body through several contacts. */
  Compound = 1 << 12,
  /** `moveTo` has given it a goal, or has just brought it there. */
  Heading = 1 << 13,
  Arrived = 1 << 14,
  /** Its load calls for more substeps; for no fewer; its island can afford no more. */
  Strained = 1 << 15,
  Taut = 1 << 16,
  Capped = 1 << 17,
  /** It was denied contacts in a heap of overlapping bodies, and must look for them again. */
  Crammed = 1 << 18,
  /** It is being paired anew, so a doomed contact and its successor may both be touching. */
  Repaired = 1 << 19,
  /** In the last slice it left the path by which its contacts were brought up to date; it flew a parabola. */
  Jolted = 1 << 20,
  Flew = 1 << 21,
  /** Nothing depends on which way it faces, so its `cos` and `sin` are not kept up. */
  Round = 1 << 22,
  /** The solver may not settle its constraints in this slice. */
  Doubted = 1 << 23,
  /** Its island is too large for any more substeps, so its load need not be watched. */
  Vast = 1 << 24,
}

/** The first 64 bytes, one cache line, are all that a contact between discs reads. */
@unmanaged
export class Body {
  /** The centre of mass, at the time `since`. */
  x: f64;
  y: f64;
  vx: f64;
  vy: f64;
  flags: u32;
  /** It can move this much further before any of its shapes needs new bounds. */
  leeway: f32;
  /** Its deepest overlap in the last slice, and so far in this one. */
  sink: f32;
  nextSink: f32;
  neighbours: i32;
  /** How far from the centre a turn can move its outline: 0 for a disc. */
  reach: f32;
  /** The radius of the largest disc that fits inside it. */
  size: f64;

  cos: f64;
  sin: f64;
  angle: f64;
  spin: f64;
  /** Its path from `since` to the end of the slice. All 0 between slices. */
  pathVx: f64;
  pathVy: f64;
  ax: f64;
  ay: f64;
  pathSpin: f64;
  since: f64;
  spinGain: f64;
  /** Changes of path in this slice. */
  hits: i32;
  /** Its island's substeps are doubled this many times. */
  boost: i32;

  inverseMass: f64;
  inverseInertia: f64;
  /** The point that the user calls x, y; then the pose one step ago, to blend from. */
  originX: f64;
  originY: f64;
  lastX: f64;
  lastY: f64;
  lastAngle: f64;
  restTime: f32;
  /** The next in the ring of bodies that fell asleep together. */
  nextAsleep: i32;

  firstShape: i32;
  firstLink: i32;
  contactCount: i32;
  firstJointLink: i32;
  /** Its speed when it began to rest. */
  restSpeed: f32;
  settings: i32;

  @inline is(flags: u32): bool {
    return (this.flags & flags) !== 0;
  }

  /** Whether it follows its own acceleration. */
  @inline get isFree(): bool {
    return (this.flags & (BodyFlag.Dynamic | BodyFlag.Held | BodyFlag.Stopped)) === BodyFlag.Dynamic;
  }

  @inline get isStopped(): bool {
    return this.is(BodyFlag.Stopped);
  }

  /** Two numbers that stand side by side, by the first one's offset. */
  @inline pairAt(offset: usize): v128 {
    return v128.load(changetype<usize>(this) + offset);
  }

  @inline setPairAt(offset: usize, value: v128): void {
    v128.store(changetype<usize>(this) + offset, value);
  }

  @inline setRotation(rotation: v128): void {
    this.setPairAt(offsetof<Body>("cos"), rotation);
  }

  /** Applies an impulse whose moment about the centre is `moment`. */
  @inline kick(x: f64, y: f64, moment: f64): void {
    this.vx += x * this.inverseMass;
    this.vy += y * this.inverseMass;
    this.spin += moment * this.inverseInertia;
  }
}

// The offsets of a body's vectors, which the loops over all bodies work on whole.
export const PLACE = offsetof<Body>("x");
export const VELOCITY = offsetof<Body>("vx");
export const PATH_VELOCITY = offsetof<Body>("pathVx");
export const ACCELERATION = offsetof<Body>("ax");
export const ORIGIN = offsetof<Body>("originX");
export const LAST_ORIGIN = offsetof<Body>("lastX");

/** Its material is the default for its shapes. */
@unmanaged
export class Settings extends Material {
  type: f64;
  /** The mass that the user set; 0 if it follows from density. */
  givenMass: f64;
  fixedRotation: f64;
  gravityScale: f64;
  linearDamping: f64;
  angularDamping: f64;
  mass: f64;
  inertia: f64;
  /** The mass over what the densities would give. */
  massScale: f64;
  /** The centre of mass in the body's frame. */
  centreX: f64;
  centreY: f64;
  /** Acts until the caller's `step` or `advance` ends. */
  forceX: f64;
  forceY: f64;
  torque: f64;
  /** Acts for one step. */
  stepForceX: f64;
  stepForceY: f64;
  stepTorque: f64;
  goalX: f64;
  goalY: f64;
  goalAngle: f64;
}

export const bodies = changetype<List<Body>>(memory.data(BLOCK_BYTES, 16));
export const settings = changetype<List<Settings>>(memory.data(BLOCK_BYTES, 16));
export const recentSettings = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
export const awakeSet = changetype<IndexSet>(memory.data(BLOCK_BYTES, 16));
/** Removed bodies whose index waits for their `end` events. */
export const departed = changetype<Ints>(memory.data(BLOCK_BYTES, 16));

/** Scratch: the awake bodies of this slice. */
export const awake = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** Scratch: bodies at rest whose pose the library has yet to read. */
export const reposed = changetype<IndexSet>(memory.data(BLOCK_BYTES, 16));

export function settingsOf(body: Body): Settings {
  return settings.at(body.settings);
}

/** Its settings, for changing. */
export function ownSettings(index: i32): Settings {
  const body = bodies.at(index);
  body.settings = privateRecord(settings, body.settings);
  return settingsOf(body);
}
