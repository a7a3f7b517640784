import { BLOCK_BYTES } from "../memory/block";
import { List } from "../memory/list";

export const enum SwarmLimit {
  Count = 1024,
}

@unmanaged
export class Swarm {
  /** Chains the free records. */
  private next: i32;
  alive: i32;
  /** Members marked as removed, which the next slice sweeps out. */
  removed: f64;
  nextId: f64;
  radius: f64;
  bounceOff: f64;
  removeOn: f64;
  restitution: f64;
  gravityScale: f64;
  linearDamping: f64;
  lifetime: f64;
  mass: f64;
}

/** Members stay in order of their ids. */
@unmanaged
export class Member {
  x: f64;
  y: f64;
  vx: f64;
  vy: f64;
  lastX: f64;
  lastY: f64;
  /** Negative once removed. */
  age: f64;
  id: f64;
}

export const swarms = changetype<List<Swarm>>(memory.data(BLOCK_BYTES, 16));
const MEMBER_LISTS = memory.data(BLOCK_BYTES * SwarmLimit.Count, 16);

export function membersOf(swarm: i32): List<Member> {
  return changetype<List<Member>>(MEMBER_LISTS + BLOCK_BYTES * swarm);
}
