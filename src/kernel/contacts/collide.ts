// Looks once at every active contact. A batch is measured before any of it is given a role: the branches that
// choose a role are hard to predict, and each wrong guess would leave the processor waiting for a square root.
import { cellsUnder, rangeHas } from "../geometry/tiles";
import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { overlap } from "../pairs/bounds";
import { BodyFlag, bodies } from "../state/body";
import { active, activeSet, Contact, ContactFlag, contacts, sensing, solved, watched } from "../state/contact";
import { activeJoints } from "../state/joint";
import { ShapeFlag, shapes } from "../state/shape";
import { slice } from "../state/world";
import { BUSY, NEIGHBOUR } from "../tolerances";
import { arrivals } from "./arrivals";
import { removeContact } from "./lifetime";
import { isCurrent, measureDiscs, measureHulls } from "./measure";
import { assignRole, parting } from "./roles";
import { endTouch } from "./touch";

/** Few enough to stay in the first cache from one pass to the next. */
const BATCH = 128;

const over = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** Contacts that an edit made active, though neither body is awake. */
const idle = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** Those of the batch that are not over, by their last role. Most keep it, so each list takes the same branches. */
const wereSolved = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
const wereWatched = changetype<Ints>(memory.data(BLOCK_BYTES, 16));

function boundsMeet(contact: Contact): bool {
  const a = shapes.at(contact.shapeA);
  const bounds = shapes.at(contact.shapeB).bounds;
  return a.is(ShapeFlag.Tiles) ? rangeHas(cellsUnder(a, bounds), a, contact.cell) : overlap(a.bounds, bounds);
}

function measureBatch(from: i32, to: i32): void {
  for (let i = from; i < to; i++) {
    const index = active.at(i);
    const contact = contacts.at(index);
    const a = bodies.at(contact.bodyA);
    const b = bodies.at(contact.bodyB);
    const either = a.flags | b.flags;
    if (contact.is(ContactFlag.Doomed) || (either & BodyFlag.Moved && !boundsMeet(contact))) {
      over.append(index);
      continue;
    }
    select(wereSolved, wereWatched, contact.flags & ContactFlag.Solved).append(index);
    if (!(either & BodyFlag.Awake)) idle.append(index);
    if (contact.is(ContactFlag.Discs)) measureDiscs(contact, a, b);
    else if (!isCurrent(contact, a, b)) measureHulls(contact, a, b);
  }
}

/** Whether the solver may have a pair of crowded bodies: they are piled up, or are falling into a pile. */
function isCrowd(contact: Contact, bodyFlags: u32): bool {
  if (slice.untilHit) return false;
  return (bodyFlags & BodyFlag.Held) !== 0 || (slice.gravity > 0 && !contact.is(ContactFlag.Lossless));
}

function assignBatch(batch: Ints): void {
  for (let i = 0; i < batch.count; i++) {
    const index = batch.at(i);
    const contact = contacts.at(index);
    const a = bodies.at(contact.bodyA);
    const b = bodies.at(contact.bodyB);
    let flags = contact.flags & ~ContactFlag.OfOneSlice;
    if (a.flags & b.flags & BodyFlag.Crowded && isCrowd(contact, a.flags | b.flags)) flags |= ContactFlag.Crowd;
    contact.flags = flags;
    const gap = contact.gap;
    if ((flags & (ContactFlag.Mutual | ContactFlag.Sensor)) === ContactFlag.Mutual) {
      const near = <i32>(gap < NEIGHBOUR * contact.size);
      a.neighbours += near;
      b.neighbours += near;
    }
    assignRole(index, contact, a, b, gap);
  }
}

function collideBatch(from: i32, to: i32): void {
  wereSolved.clear(BATCH);
  wereWatched.clear(BATCH);
  over.expect(BATCH);
  idle.expect(BATCH);
  solved.expect(BATCH);
  watched.expect(BATCH);
  measureBatch(from, to);
  assignBatch(wereSolved);
  assignBatch(wereWatched);
}

export function collide(): void {
  solved.count = watched.count = sensing.count = arrivals.count = parting.count = over.count = idle.count = 0;
  slice.doubted = false;
  activeSet.listInto(active);
  slice.busy = active.count + activeJoints.count > BUSY;
  // Waking an island lengthens the list.
  for (let from = 0; from < active.count; ) {
    const to = min(from + BATCH, active.count);
    collideBatch(from, to);
    from = to;
  }
  for (let i = 0; i < idle.count; i++) {
    const contact = contacts.at(idle.at(i));
    if (!((bodies.at(contact.bodyA).flags | bodies.at(contact.bodyB).flags) & BodyFlag.Awake))
      activeSet.remove(idle.at(i));
  }
  for (let i = 0; i < parting.count; i++) endTouch(contacts.at(parting.at(i)), 0);
  for (let i = 0; i < over.count; i++) removeContact(over.at(i));
}
