// An island sleeps when all its bodies have rested. Its shapes go to the tree, and a step costs nothing for it.
import { NONE } from "../memory/list";
import { keepPose } from "../motion/paths";
import { fileInTree } from "../pairs/filing";
import { awake, awakeSet, Body, BodyFlag, bodies, reposed } from "../state/body";
import { activeSet, contacts } from "../state/contact";
import { activeJointSet, joints } from "../state/joint";
import { farBody, nextLink } from "../state/links";
import { ShapeFlag, shapes } from "../state/shape";
import { SLEEP_TIME } from "../tolerances";
import { findIslands, islandOf, rootOf } from "./islands";

function putToSleep(index: i32, body: Body): void {
  body.flags &= ~(BodyFlag.Awake | BodyFlag.Moved);
  body.vx = body.vy = body.spin = 0;
  keepPose(body);
  awakeSet.remove(index);
  reposed.add(index);
  for (let shape = body.firstShape; shape !== NONE; shape = shapes.at(shape).next) {
    if (shapes.at(shape).leaf === NONE && !shapes.at(shape).is(ShapeFlag.Tiles)) fileInTree(shape);
  }
  for (let link = body.firstLink; link !== NONE; link = nextLink(contacts, link)) {
    if (!bodies.at(farBody(contacts, link)).is(BodyFlag.Awake)) activeSet.remove(link >> 1);
  }
  for (let link = body.firstJointLink; link !== NONE; link = nextLink(joints, link)) {
    if (!bodies.at(farBody(joints, link)).is(BodyFlag.Awake)) activeJointSet.remove(link >> 1);
  }
}

export function sleepIslands(): void {
  findIslands();
  for (let i = 0; i < awake.count; i++) {
    const body = bodies.at(awake.at(i));
    body.nextAsleep = awake.at(i);
    if (body.restTime < SLEEP_TIME) islandOf(awake.at(i)).restless = true;
  }
  for (let i = 0; i < awake.count; i++) {
    const index = awake.at(i);
    if (islandOf(index).restless) continue;
    const body = bodies.at(index);
    const root = bodies.at(rootOf(index));
    if (body !== root) {
      body.nextAsleep = root.nextAsleep;
      root.nextAsleep = index;
    }
    putToSleep(index, body);
  }
}
