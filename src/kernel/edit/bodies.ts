// Adding, changing and removing bodies, between steps. The library writes a setting, then says what kind it was.
import { blend, disturbContacts, removeContacts } from "../contacts/lifetime";
import { weigh } from "../geometry/mass";
import { NONE, zero } from "../memory/list";
import { releaseRecord, shareRecord, takeRecord } from "../memory/shared";
import { keepPose, reviewRoundness, setPose } from "../motion/paths";
import { discardGrid, looseSet } from "../pairs/filing";
import { moves, pairAnew, refile } from "../pairs/pairs";
import { nodes } from "../pairs/tree";
import { rouse, wake, wakeBody } from "../sleep/wake";
import {
  awakeSet,
  Body,
  BodyFlag,
  BodyType,
  bodies,
  departed,
  ownSettings,
  recentSettings,
  reposed,
  Settings,
  settings,
  settingsOf,
} from "../state/body";
import { ContactFlag, contacts } from "../state/contact";
import { events } from "../state/events";
import { joints } from "../state/joint";
import { farBody, nextLink } from "../state/links";
import { materials } from "../state/material";
import { cells, ShapeFlag, shapes, vertices } from "../state/shape";
import { NEIGHBOUR } from "../tolerances";
import { addTileRuns, dress, removeShapes } from "./shapes";

/** The library then adds its shapes and builds it, or discards it if memory runs out on the way. */
export function addBody(wanted: i32, isStatic: bool, sources: i32, pieces: i32, points: i32, cellChunks: i32): i32 {
  shapes.admit(pieces);
  materials.admit(2 * sources + 1);
  moves.admit(shapes.count + pieces - moves.count);
  looseSet.makeRoomFor(shapes.count + pieces);
  vertices.admit(points);
  if (cellChunks > 0) cells.admit(cellChunks + pieces);
  if (isStatic) nodes.admit(2 * pieces);
  settings.admit(1);
  bodies.admit(1);
  const index = wanted === NONE ? bodies.take() : wanted;
  while (index >= bodies.count) zero<Body>(bodies.push());
  const body = bodies.at(index);
  body.settings = takeRecord(settings);
  const own = settingsOf(body);
  own.density = own.gravityScale = own.category = 1;
  own.friction = 0.6;
  own.mask = 0xffffffff;
  body.firstShape = body.firstLink = body.firstJointLink = NONE;
  return index;
}

/** After a load has added bodies at the indices that it wanted: frees those in between. */
export function freeUnusedBodies(): void {
  for (let i = bodies.count - 1; i >= 0; i--) if (!bodies.at(i).is(BodyFlag.Alive)) bodies.free(i);
}

function retune(body: Body, own: Settings): void {
  const tuned = own.gravityScale !== 1 || own.linearDamping !== 0 || own.angularDamping !== 0;
  body.flags = (body.flags & ~BodyFlag.Tuned) | (tuned ? BodyFlag.Tuned : 0);
}

/** Sets a body up from its settings and shapes, at the origin and angle in its record. */
export function buildBody(index: i32): void {
  const body = bodies.at(index);
  const own = ownSettings(index);
  const type = <i32>own.type;
  const dynamic = type === BodyType.Dynamic;
  // Forces and goals outlast a change of tiles, but not one of type.
  const orders = type === BodyType.Static ? 0 : dynamic ? BodyFlag.Forced : BodyFlag.Heading | BodyFlag.Arrived;
  body.flags = (body.flags & orders) | BodyFlag.Alive | (dynamic ? BodyFlag.Dynamic : BodyFlag.Crowded);
  body.boost = 0;
  if (type === BodyType.Static) {
    body.flags |= BodyFlag.Static;
    body.vx = body.vy = body.spin = 0;
    awakeSet.remove(index);
  } else {
    addTileRuns(body);
    rouse(index, body);
  }
  if (!body.is(BodyFlag.Forced))
    own.forceX = own.forceY = own.torque = own.stepForceX = own.stepForceY = own.stepTorque = 0;
  dress(body, own);
  weigh(body, own);
  retune(body, own);
  reviewRoundness(body);
  placeBody(index, body);
  body.settings = shareRecord(settings, recentSettings, body.settings);
}

function placeBody(index: i32, body: Body): void {
  setPose(body, body.originX, body.originY, body.angle);
  keepPose(body);
  reposed.add(index);
  refile(body);
}

function wakeAround(index: i32, body: Body): void {
  wakeBody(index);
  disturbContacts(body, 0);
  for (let link = body.firstJointLink; link !== NONE; link = nextLink(joints, link)) wakeBody(farBody(joints, link));
}

export function poseChanged(index: i32): void {
  const body = bodies.at(index);
  wakeAround(index, body);
  placeBody(index, body);
}

export function velocityChanged(index: i32): void {
  const body = bodies.at(index);
  body.flags &= ~(BodyFlag.Heading | BodyFlag.Arrived);
  wakeBody(index);
}

export function motionChanged(index: i32): void {
  retune(bodies.at(index), settingsOf(bodies.at(index)));
  wakeBody(index);
}

export function materialChanged(index: i32): void {
  const body = bodies.at(index);
  dress(body, settingsOf(body));
  wakeAround(index, body);
  for (let link = body.firstLink; link !== NONE; link = nextLink(contacts, link)) blend(contacts.at(link >> 1));
}

export function massChanged(index: i32): void {
  const body = bodies.at(index);
  dress(body, settingsOf(body));
  weigh(body, ownSettings(index));
  setPose(body, body.originX, body.originY, body.angle);
  // The old forces were for the old mass.
  for (let link = body.firstLink; link !== NONE; link = nextLink(contacts, link)) {
    contacts.at(link >> 1).unload();
  }
  materialChanged(index);
}

export function filterChanged(index: i32): void {
  const body = bodies.at(index);
  // Sensors among its shapes weigh nothing.
  if (body.is(BodyFlag.Compound)) massChanged(index);
  else dress(body, settingsOf(body));
  reviewRoundness(body);
  wakeBody(index);
  pairAnew(body);
  discardGrid();
}

/** For a change of type, or of the tiles on a body that can move. */
export function rebuildBody(index: i32): void {
  const body = bodies.at(index);
  wakeAround(index, body);
  let hasTiles = false;
  for (let shape = body.firstShape; shape !== NONE; shape = shapes.at(shape).next) {
    hasTiles = hasTiles || shapes.at(shape).is(ShapeFlag.Tiles);
  }
  if (hasTiles) {
    removeContacts(body);
    removeShapes(body, ShapeFlag.TileRun);
  }
  buildBody(index);
  pairAnew(body);
}

/** Its joints must be gone. Its index waits for the next step if an event may still name it; returns whether so. */
export function removeBody(index: i32, eventsPending: bool): bool {
  const body = bodies.at(index);
  wake(index);
  removeContacts(body);
  removeShapes(body, ShapeFlag.Alive);
  awakeSet.remove(index);
  releaseRecord(settings, body.settings);
  body.flags = 0;
  const waits = eventsPending || events.count > 0;
  if (waits) departed.push(index);
  else bodies.free(index);
  return waits;
}

export function discardBody(index: i32): void {
  bodies.at(index).flags = BodyFlag.Static;
  discardGrid();
  removeBody(index, false);
}

export function releaseDeparted(): void {
  for (let i = 0; i < departed.count; i++) bodies.free(departed.at(i));
  departed.count = 0;
}

export function dropThrough(index: i32): void {
  wakeBody(index);
  for (let link = bodies.at(index).firstLink; link !== NONE; link = nextLink(contacts, link)) {
    const contact = contacts.at(link >> 1);
    // The next piece of the platform counts too, or round feet would catch on its corner.
    const standing = contact.gap < NEIGHBOUR * contact.size;
    if (standing && contact.is(ContactFlag.OneWay)) contact.flags |= ContactFlag.Passing | ContactFlag.Dropping;
  }
}

/** Wakes every body, as after a change of gravity. */
export function wakeAll(): void {
  for (let i = 0; i < bodies.count; i++) if (bodies.at(i).is(BodyFlag.Alive)) wakeBody(i);
}
