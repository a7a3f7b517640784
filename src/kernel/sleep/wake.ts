import { NONE } from "../memory/list";
import { awake, awakeSet, Body, BodyFlag, bodies } from "../state/body";
import { active, activeSet, contacts } from "../state/contact";
import { activeJointSet, joints } from "../state/joint";
import { nextLink } from "../state/links";
import { slice, world } from "../state/world";

export function rouse(index: i32, body: Body): void {
  body.flags |= BodyFlag.Awake;
  body.restTime = 0;
  world.held |= <i32>body.is(BodyFlag.Held);
  awakeSet.add(index);
  if (slice.running) awake.push(index);
  for (let link = body.firstLink; link !== NONE; link = nextLink(contacts, link)) {
    if (activeSet.has(link >> 1)) continue;
    activeSet.add(link >> 1);
    if (slice.running) active.push(link >> 1);
  }
  for (let link = body.firstJointLink; link !== NONE; link = nextLink(joints, link)) activeJointSet.add(link >> 1);
}

/** Wakes the body, and all that fell asleep with it. */
export function wake(first: i32): void {
  if (bodies.at(first).is(BodyFlag.Awake | BodyFlag.Static)) return;
  let index = first;
  do {
    const body = bodies.at(index);
    rouse(index, body);
    index = body.nextAsleep;
  } while (index !== first);
}

/** Also starts its rest over, if it was awake already. */
export function wakeBody(index: i32): void {
  wake(index);
  bodies.at(index).restTime = 0;
}
