// Swarms: flat arrays of discs, swept against the bodies' finished paths.
import { straightenPaths } from "../hits/struck";
import { least } from "../maths";
import { release } from "../memory/block";
import { steadyGain } from "../motion/paths";
import { membersOf, Swarm, swarms } from "../state/swarm";
import { world } from "../state/world";
import { flight, fly } from "./flight";
import { prepareTargets } from "./targets";

function moveSwarm(index: i32, swarm: Swarm, elapsed: f64, first: bool): void {
  const members = membersOf(index);
  const removeOn = <u32>(<i64>swarm.removeOn);
  const mask = removeOn | <u32>(<i64>swarm.bounceOff);
  // Damping is linear, so one unit of each of its causes gives every member's acceleration.
  const gainShare = steadyGain(0, 1, swarm.linearDamping, elapsed) * swarm.gravityScale;
  const speedShare = steadyGain(1, 0, swarm.linearDamping, elapsed);
  let kept = 0;
  for (let i = 0, count = members.count; i < count; i++) {
    const member = members.at(i);
    if (member.age < 0) continue;
    if (first) {
      member.lastX = member.x;
      member.lastY = member.y;
    }
    flight.ax = world.gravityX * gainShare + member.vx * speedShare;
    flight.ay = world.gravityY * gainShare + member.vy * speedShare;
    const survives = fly(index, swarm, member, least(elapsed, swarm.lifetime - member.age), removeOn, mask);
    member.age += elapsed;
    if (!survives || member.age >= swarm.lifetime * (1 - 1e-12)) continue;
    if (kept !== i) members.copy(kept, i);
    kept++;
  }
  members.count = kept;
  swarm.removed = 0;
}

export function moveSwarms(elapsed: f64, first: bool): void {
  let members = 0;
  for (let i = 0; i < swarms.count; i++) members += membersOf(i).count;
  if (members === 0 || elapsed === 0) return;
  straightenPaths(elapsed);
  prepareTargets(members);
  for (let i = 0; i < swarms.count; i++) if (swarms.at(i).alive) moveSwarm(i, swarms.at(i), elapsed, first);
}

/** The library fills in the options. */
export function addSwarm(): i32 {
  const index = swarms.take();
  swarms.at(index).alive = 1;
  return index;
}

export function removeSwarm(index: i32): void {
  release(membersOf(index));
  swarms.at(index).alive = 0;
  swarms.free(index);
}

export function reserveMembers(index: i32, count: i32): void {
  membersOf(index).admit(count);
}

/** Returns the member's id. */
export function spawn(index: i32, x: f64, y: f64, vx: f64, vy: f64): f64 {
  reserveMembers(index, 1);
  const member = membersOf(index).push();
  member.x = member.lastX = x;
  member.y = member.lastY = y;
  member.vx = vx;
  member.vy = vy;
  member.age = 0;
  member.id = swarms.at(index).nextId++;
  return member.id;
}

/** Returns whether the member was there. */
export function removeMember(index: i32, id: f64): bool {
  const members = membersOf(index);
  let low = 0;
  for (let high = members.count; low < high; ) {
    const middle = (low + high) >> 1;
    if (members.at(middle).id < id) low = middle + 1;
    else high = middle;
  }
  if (low === members.count || members.at(low).id !== id || members.at(low).age < 0) return false;
  members.at(low).age = -1;
  swarms.at(index).removed++;
  return true;
}

export function clearSwarm(index: i32): void {
  membersOf(index).count = 0;
  swarms.at(index).removed = 0;
}
