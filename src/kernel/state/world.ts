// What the whole world shares.
import { BUSY_STRAIN } from "../tolerances";

@unmanaged
export class World {
  time: f64;
  gravityX: f64;
  gravityY: f64;
  minBounceSpeed: f64;
  stepRate: f64;
  /** 1 if bodies may sleep. */
  sleep: f64;
  randomState: u64;
  /** Slices run, to space out work that need not be done in each. */
  ticks: u32;
  /** The root of the tree of resting shapes. */
  root: i32;
  /** Whether any awake body asks for more substeps. */
  boosted: i32;
  /** Whether an awake body may be marked as held. */
  held: i32;
  /** Whether any body has a force to clear. */
  forced: i32;
}

export const world = changetype<World>(memory.data(offsetof<World>(), 16));

/** The slice of time being simulated. Nothing here outlives it. */
@unmanaged
export class Slice {
  /** Its length in seconds. Times within it count from 0. */
  span: f64;
  /** Seconds until the caller's step ends. */
  remaining: f64;
  /** A flight shorter than this is too brief to follow. */
  brief: f64;
  /** The strength of gravity. */
  gravity: f64;
  /** Whether there are so many constraints that the finer care is dropped. */
  busy: bool;
  untilHit: bool;
  /** Whether bodies have met. */
  hit: bool;
  /** Whether any island is to be audited. */
  doubted: bool;
  running: bool;

  /** The multiple of the usual strain that constraints must bear. */
  @inline get patience(): f64 {
    return this.busy ? BUSY_STRAIN : 1;
  }
}

export const slice = changetype<Slice>(memory.data(offsetof<Slice>(), 16));

/** Steele, Lea and Flood's SplitMix64 finaliser. */
export function scramble(bits: u64): u64 {
  const once = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  const twice = (once ^ (once >> 27)) * 0x94d049bb133111eb;
  return twice ^ (twice >> 31);
}

export function seedRandom(seed: f64): void {
  world.randomState = scramble(reinterpret<u64>(seed + 0));
}

/** From 0 up to 1. */
export function random(): f64 {
  world.randomState += 0x9e3779b97f4a7c15;
  return <f64>(scramble(world.randomState) >> 11) / 9007199254740992.0;
}
