// An island is a set of dynamic bodies that contacts and joints connect. Found by union-find, only when needed.
import { BLOCK_BYTES } from "../memory/block";
import { Ints, List, zero } from "../memory/list";
import { awake, BodyFlag, bodies } from "../state/body";
import { contacts, solved } from "../state/contact";
import { activeJoints, joints } from "../state/joint";
import { Edge } from "../state/links";

/** Kept at the index of each awake body; only a root's counts. */
@unmanaged
export class Island {
  parent: i32;
  constraints: i32;
  boost: i32;
  restless: bool;
  /** The rest is for the solver's audit. */
  strained: bool;
  /** The speed of the fastest thing that powers it. */
  drive: f64;
  mass: f64;
  /** Its kinetic energy, had no constraint acted. */
  freeEnergy: f64;
  excess: f64;
  slope: f64;
  curve: f64;
}

const islands = changetype<List<Island>>(memory.data(BLOCK_BYTES, 16));

export function rootOf(body: i32): i32 {
  let index = body;
  for (let island = islands.at(index); island.parent !== index; island = islands.at(index)) {
    index = islands.at(island.parent).parent;
    island.parent = index;
  }
  return index;
}

export function islandOf(body: i32): Island {
  return islands.at(rootOf(body));
}

function connect(edge: Edge): void {
  const a = bodies.at(edge.bodyA);
  const b = bodies.at(edge.bodyB);
  if (!((a.flags | b.flags) & BodyFlag.Dynamic)) return;
  const root = rootOf(a.is(BodyFlag.Dynamic) ? edge.bodyA : edge.bodyB);
  const island = islands.at(root);
  island.constraints++;
  if (!(a.flags & b.flags & BodyFlag.Dynamic)) {
    const mover = a.is(BodyFlag.Dynamic) ? b : a;
    if (mover.vx !== 0 || mover.vy !== 0 || mover.spin !== 0) island.restless = true;
    return;
  }
  const otherRoot = rootOf(edge.bodyB);
  if (otherRoot === root) return;
  const other = islands.at(otherRoot);
  const intoOther = other.constraints > island.constraints;
  const kept = intoOther ? other : island;
  kept.constraints = island.constraints + other.constraints;
  kept.restless = island.restless || other.restless;
  (intoOther ? island : other).parent = intoOther ? otherRoot : root;
}

function connectAll<T>(edges: List<T>, listed: Ints): void {
  for (let i = 0; i < listed.count; i++) connect(changetype<Edge>(edges.at(listed.at(i))));
}

export function findIslands(): void {
  let highest = 0;
  for (let i = 0; i < awake.count; i++) highest = max(highest, awake.at(i));
  islands.resize(highest + 1);
  for (let i = 0; i < awake.count; i++) {
    zero<Island>(islands.at(awake.at(i))).parent = awake.at(i);
  }
  connectAll(contacts, solved);
  connectAll(joints, activeJoints);
}
