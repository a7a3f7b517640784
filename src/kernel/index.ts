// What the library may call. The build generates its types, and the offsets of every record's fields.
import { NONE } from "./memory/list";
import { bodies, settings } from "./state/body";
import { events } from "./state/events";
import { joints } from "./state/joint";
import { draft } from "./state/material";
import { swarms } from "./state/swarm";
import { world } from "./state/world";

export {
  addBody,
  buildBody,
  discardBody,
  dropThrough,
  filterChanged,
  freeUnusedBodies,
  massChanged,
  materialChanged,
  motionChanged,
  poseChanged,
  rebuildBody,
  removeBody,
  velocityChanged,
  wakeAll,
} from "./edit/bodies";
export { applyForce, applyImpulse, clearForces, momentOf, moveTo } from "./edit/forces";
export { addShape, makeTiles, pointsAddress } from "./edit/shapes";
export { cellsAddress, tileChanged } from "./edit/tiles";
export { addJoint, jointChanged, jointOf, removeJoint } from "./joints/lifetime";
export { readJoint } from "./joints/readings";
export { atan2, cos, exp, sin } from "./maths";
export { castProbe } from "./queries/cast";
export { orderEvents } from "./queries/events";
export { listChangedPoses } from "./queries/poses";
export { findingsAddress, findOverlaps, setProbe } from "./queries/probe";
export { findTouches } from "./queries/touches";
export { abandonStep } from "./recovery";
export { markRested, sleepRested } from "./sleep/load";
export { wakeBody } from "./sleep/wake";
export { ownSettings } from "./state/body";
export { listenFor } from "./state/events";
export { hashState, imageAddress, loadImage, saveImage } from "./state/snapshot";
export { membersOf } from "./state/swarm";
export { random, seedRandom } from "./state/world";
export { lastAdvance, step } from "./step";
export { addSwarm, clearSwarm, removeMember, removeSwarm, reserveMembers, spawn } from "./swarms/swarms";

world.root = NONE;

// The addresses of the world's record and the draft material, and of the headers of the lists that the library reads.
export const WORLD = changetype<usize>(world);
export const BODIES = changetype<usize>(bodies);
export const SETTINGS = changetype<usize>(settings);
export const DRAFT = changetype<usize>(draft);
export const JOINTS = changetype<usize>(joints);
export const SWARMS = changetype<usize>(swarms);
export const EVENTS = changetype<usize>(events);
