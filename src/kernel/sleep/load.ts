// Bodies that were saved asleep load asleep. A save holds no contact forces, so awake they would sag and settle anew.
import { collide } from "../contacts/collide";
import { gatherJoints } from "../joints/lifetime";
import { least, length } from "../maths";
import { findPairs } from "../pairs/pairs";
import { awake, awakeSet, BodyFlag, bodies } from "../state/body";
import { fresh } from "../state/contact";
import { slice, world } from "../state/world";
import { LONGEST_SLICE, SLEEP_TIME } from "../tolerances";
import { sleepIslands } from "./sleep";

export function markRested(index: i32): void {
  bodies.at(index).restTime = <f32>SLEEP_TIME;
}

/** Finds what touches what without moving anything, and puts to sleep each island whose bodies are all marked. */
export function sleepRested(): void {
  slice.gravity = length(world.gravityX, world.gravityY);
  slice.span = slice.brief = least(1 / world.stepRate, LONGEST_SLICE);
  awakeSet.listInto(awake);
  gatherJoints();
  fresh.count = 0;
  findPairs();
  collide();
  for (let i = 0; i < awake.count; i++) {
    const body = bodies.at(awake.at(i));
    body.neighbours = 0;
    body.sink = body.nextSink;
    body.flags &= ~BodyFlag.Repaired;
  }
  sleepIslands();
}
