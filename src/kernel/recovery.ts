// Memory can run out anywhere in a step. The step is then given up where it stands, and all that it may have left
// half done is set up afresh: each body stays at some point of its path, awake, and looks for its contacts again.
import { removeContact } from "./contacts/lifetime";
import { NONE } from "./memory/list";
import { OF_ONE_SLICE } from "./motion/finish";
import { clearPath, updateOrigin } from "./motion/paths";
import { pairAnew, refile } from "./pairs/pairs";
import { rouse } from "./sleep/wake";
import { Body, BodyFlag, bodies } from "./state/body";
import { ContactFlag, contacts } from "./state/contact";
import { EventKind, events } from "./state/events";
import { nextLink } from "./state/links";
import { releaseScratch } from "./state/snapshot";
import { membersOf, swarms } from "./state/swarm";
import { slice } from "./state/world";

/** Those that touch stay until the next step has made their successors, so that no touch is broken. */
function dropLooseContacts(body: Body): void {
  for (let link = body.firstLink; link !== NONE; ) {
    const index = link >> 1;
    link = nextLink(contacts, link);
    contacts.at(index).flags &= ~ContactFlag.Grouped;
    if (!contacts.at(index).is(ContactFlag.Touching)) removeContact(index);
  }
}

function restart(index: i32, body: Body): void {
  dropLooseContacts(body);
  if (body.since > 0) updateOrigin(body);
  clearPath(body);
  body.flags &= ~OF_ONE_SLICE;
  body.leeway = 0;
  rouse(index, body);
}

/** A sweep that stopped half way has left copies of the members that it had moved down. */
function mendSwarm(index: i32): void {
  const members = membersOf(index);
  let lastId: f64 = -1;
  swarms.at(index).removed = 0;
  for (let i = 0; i < members.count; i++) {
    const member = members.at(i);
    if (member.id <= lastId) member.age = -1;
    member.id = lastId = max(lastId, member.id);
    if (member.age < 0) swarms.at(index).removed++;
  }
}

/** The hits may be what filled the memory. The rest must be delivered, or `begin` and `end` would not pair. */
function dropHits(): void {
  let kept = 0;
  for (let i = 0; i < events.count; i++) {
    const kind = events.at(i).kind;
    if (kind === EventKind.Begin || kind === EventKind.End || kind === EventKind.Break) events.copy(kept++, i);
  }
  events.count = kept;
}

function canMoveAt(index: i32): bool {
  return (bodies.at(index).flags & (BodyFlag.Alive | BodyFlag.Static)) === BodyFlag.Alive;
}

export function abandonStep(): void {
  slice.running = false;
  releaseScratch();
  dropHits();
  for (let i = 0; i < swarms.count; i++) if (swarms.at(i).alive) mendSwarm(i);
  for (let i = 0; i < bodies.count; i++) if (canMoveAt(i)) restart(i, bodies.at(i));
  for (let i = 0; i < bodies.count; i++) {
    if (!canMoveAt(i)) continue;
    refile(bodies.at(i));
    pairAnew(bodies.at(i));
  }
}
