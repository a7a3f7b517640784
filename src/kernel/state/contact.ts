// A contact is a pair of shapes that may collide and whose bounds overlap, whether or not they touch.
import { least } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { IndexSet } from "../memory/index-set";
import { Ints, List } from "../memory/list";
import { Body } from "./body";
import { Edge } from "./links";

export const enum ContactFlag {
  Touching = 1 << 0,
  Sensor = 1 << 1,
  Discs = 1 << 2,
  Bouncy = 1 << 3,
  OneWay = 1 << 4,
  /** Both bodies are dynamic. */
  Mutual = 1 << 5,
  /** It ends at the next look, after its successor has had the chance to keep the touch going. */
  Doomed = 1 << 6,
  /** A body is on its way through a one-way shape; by its own wish. */
  Passing = 1 << 7,
  Dropping = 1 << 8,
  TwoPoints = 1 << 9,
  /** It has a separation but no points: the shapes are far apart, or corner to corner as at a seam in a floor. */
  Pointless = 1 << 10,

  // These hold for one slice.
  /** The solver has it. */
  Solved = 1 << 11,
  Crowd = 1 << 12,
  /** It is sliding over a seam, and counts as a hit only if it goes deeper. */
  Skimming = 1 << 13,
  /** A hit left it without a rebound. */
  Settled = 1 << 14,
  /** It is new, or an edit has outdated its measurements. */
  Unmeasured = 1 << 15,
  /** It is part of the hit being resolved. */
  Grouped = 1 << 16,
  /** Its separation has been lowered by all that this slice can take from it. */
  Clear = 1 << 17,
  /** A body turns too fast for the solver's fixed normal to hold, so it is watched for hits as well. */
  Whirling = 1 << 19,
  OfOneSlice = Whirling | Clear | Solved | Crowd | Skimming | Settled | Unmeasured,
  Lossless = 1 << 18,
  /** It has little or no restitution. */
  Dull = 1 << 20,
  Blended = Dull | Lossless | Sensor | Discs | Bouncy | OneWay | Mutual,
}

@unmanaged
export class ContactPoint {
  /** The moment about each centre of a unit force along the normal. */
  leverA: f32;
  leverB: f32;
  separation: f32;
  /** A force rather than an impulse, so that it can start a substep of any length. */
  force: f32;
}

/** From `nx` on, each group of four numbers is one SIMD load for the solver. */
@unmanaged
export class Contact extends Edge {
  /** Tiles are always A. */
  shapeA: i32;
  shapeB: i32;
  flags: u32;
  /** Which tile, if A is tiles. */
  cell: i32;
  /** The sum of the radii of discs; for other shapes, twice the mean size of the dynamic bodies. */
  radii: f32;
  /** The sum of the bodies'. */
  inverseMass: f32;

  /** From A to B. */
  nx: f32;
  ny: f32;
  /** The moment about each centre of a unit force along the tangent (-ny, nx). */
  frictionLeverA: f32;
  frictionLeverB: f32;

  friction: f32;
  /** The largest rolling torque for each unit of normal force. */
  rolling: f32;
  surfaceSpeed: f32;
  size: f32;

  frictionForce: f32;
  rollingTorque: f32;
  /** The normal impulse over the whole of the last slice. */
  impulse: f32;
  /** How far the bodies have slid and turned since it was measured. */
  drift: f32;

  private firstPoint: v128;
  private secondPoint: v128;

  @inline is(flags: u32): bool {
    return (this.flags & flags) !== 0;
  }

  @inline point(index: i32): ContactPoint {
    return changetype<ContactPoint>(changetype<usize>(this) + offsetof<Contact>("firstPoint") + 16 * <usize>index);
  }

  /** The scale of how far the bodies could sink into each other; `size` is that of the smaller. */
  @inline get meanSize(): f64 {
    return 0.5 * this.radii;
  }

  @inline get pointCount(): i32 {
    return this.is(ContactFlag.TwoPoints) ? 2 : 1;
  }

  @inline get gap(): f64 {
    const gap = <f64>this.point(0).separation;
    return this.is(ContactFlag.TwoPoints) ? least(gap, this.point(1).separation) : gap;
  }

  @inline get force(): f32 {
    return this.point(0).force + this.point(1).force;
  }

  @inline unload(): void {
    this.point(0).force = 0;
    this.point(1).force = 0;
    this.frictionForce = 0;
    this.rollingTorque = 0;
  }

  /** The speed at which the bodies approach at one point. */
  @inline closingAt(index: i32, a: Body, b: Body): f64 {
    const linear = (a.vx - b.vx) * this.nx + (a.vy - b.vy) * this.ny;
    if (this.is(ContactFlag.Discs)) return linear;
    return linear + a.spin * this.point(index).leverA - b.spin * this.point(index).leverB;
  }
}

export const contacts = changetype<List<Contact>>(memory.data(BLOCK_BYTES, 16));
/** Those that a step must look at: every contact of an awake body, and any that an edit has put in doubt. */
export const activeSet = changetype<IndexSet>(memory.data(BLOCK_BYTES, 16));

/** Scratch: the active contacts of this slice; those that the solver takes; those that may give a hit. */
export const active = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
export const solved = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
export const watched = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** Scratch: sensors that something is in, or may enter. */
export const sensing = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** Scratch: contacts just made. */
export const fresh = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
