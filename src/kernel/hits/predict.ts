// When will a contact's shapes next hit?
import { staysApart } from "../contacts/clearance";
import { noteWhirl, placePair, seamDepth } from "../contacts/measure";
import { isInCommotion } from "../contacts/rebound";
import { axis, findAxis } from "../geometry/axis";
import { hullA, hullB } from "../geometry/hull";
import { NEVER, timeOfImpact } from "../geometry/impact";
import { dotOf, least, length, most, roughLength } from "../maths";
import { ACCELERATION, Body, BodyFlag, bodies, PATH_VELOCITY } from "../state/body";
import { Contact, ContactFlag, contacts } from "../state/contact";
import { slice } from "../state/world";
import { CROWD_GIVE, GUARD, MOST_GIVE, RELEASE, TOUCH, TUMBLE_GIVE } from "../tolerances";
import { enqueue } from "./queue";

/** After this many hits between them in a slice, bodies that do not bounce are treated as a crowd. */
const JOSTLED = 2;
const NEAR_GUARD: f64 = 0.8 * GUARD;

/** Whether the solver's answer for the pair still stands, so that only a wall's guard is needed. */
export function isGuarded(contact: Contact, a: Body, b: Body): bool {
  const trusted = (contact.flags & (ContactFlag.Solved | ContactFlag.Whirling)) === ContactFlag.Solved;
  return trusted && !((a.flags | b.flags) & BodyFlag.Struck);
}

/** How much further a pair that touches already may sink before it hits again. With none, it would chatter. */
function giveOf(contact: Contact, a: Body, b: Body): f64 {
  const bouncy = contact.is(ContactFlag.Bouncy);
  const hits = a.hits + b.hits;
  const shaken = hits > 0 && isInCommotion(contact, a, b);
  if (contact.is(ContactFlag.Mutual)) {
    if (contact.is(ContactFlag.Crowd) || shaken || (!bouncy && hits >= JOSTLED)) return CROWD_GIVE * contact.meanSize;
  } else if (shaken && contact.gap > -TUMBLE_GIVE * contact.size) {
    // Given to a body that is deeper already, it would add up to a way through a wall.
    return TUMBLE_GIVE * contact.size;
  }
  const lasting = bouncy ? contact.is(ContactFlag.Settled) : contact.is(ContactFlag.Touching | ContactFlag.Solved);
  return lasting ? RELEASE * contact.size : 0;
}

/** The separation that counts as a hit. */
export function hitDepth(contact: Contact, a: Body, b: Body): f64 {
  if (contact.is(ContactFlag.Sensor)) return -TOUCH * contact.size;
  if (isGuarded(contact, a, b)) return -GUARD * contact.size;
  if (contact.is(ContactFlag.Skimming)) return -1.5 * seamDepth(contact, a, b);
  const give = giveOf(contact, a, b);
  const known =
    !contact.is(ContactFlag.Unmeasured) && (give > 0 || contact.is(ContactFlag.Touching | ContactFlag.Solved));
  const depth = (known ? least(contact.gap, 0) : 0) - give;
  // The solver has brought the gap to the end of the slice, where a crush may have taken it anywhere.
  return contact.is(ContactFlag.Mutual) ? depth : most(depth, -GUARD * contact.size);
}

/** Places the pair as its hit is judged: a guard watches only the dynamic body's travel, not its turning. */
export function placeForHit(contact: Contact, a: Body, b: Body, time: f64): void {
  placePair(contact, time);
  if (isGuarded(contact, a, b)) (a.is(BodyFlag.Dynamic) ? hullA : hullB).spin = 0;
}

/** For paths from the start of the slice: whether the measured separation is more than they can use up. */
export function staysClear(contact: Contact): bool {
  if (contact.is(ContactFlag.Unmeasured)) return false;
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  if (contact.is(ContactFlag.Solved)) {
    // The solver may have set a body whirling. It has also brought the gap to the end of the slice.
    noteWhirl(contact, a, b);
    // Where a step may stop early, its path is a curve, which can dip lower on the way.
    return !contact.is(ContactFlag.Whirling) && !slice.untilHit && contact.gap > -NEAR_GUARD * contact.size;
  }
  const span = slice.span;
  const normal = f64x2.promote_low_f32x4(v128.load64_zero(changetype<usize>(contact), offsetof<Contact>("nx")));
  const velocity = f64x2.sub(a.pairAt(PATH_VELOCITY), b.pairAt(PATH_VELOCITY));
  const closing = dotOf(velocity, normal);
  const pressing = dotOf(f64x2.sub(a.pairAt(ACCELERATION), b.pairAt(ACCELERATION)), normal);
  const swing = contact.is(ContactFlag.Discs) ? 0 : abs(a.pathSpin) * a.reach + abs(b.pathSpin) * b.reach;
  const gap = contact.gap;
  // The stored normal and gap are only f32.
  const sure = gap - swing * span - TOUCH * (roughLength(velocity) * span + abs(gap) + contact.size);
  const rest = sure - (most(closing, 0) + 0.5 * most(pressing, 0) * span) * span;
  if (rest <= 0) return rest > hitDepth(contact, a, b);
  if (contact.is(ContactFlag.Pointless)) {
    contact.point(0).separation = <f32>(sure - (closing + 0.5 * pressing * span) * span);
    contact.flags |= ContactFlag.Clear;
  }
  return true;
}

/** How far the pair may go on closing in a step without a hit. */
function speedGive(contact: Contact, a: Body, b: Body): f64 {
  const give = contact.is(ContactFlag.Sensor) ? 0 : giveOf(contact, a, b);
  if (give === 0 || !contact.is(ContactFlag.Mutual)) return give;
  // Hits pass a heavy body's push through a light one only a little at a time; the solver does it better.
  return least(give * most(1, 0.5 * <f64>(a.hits + b.hits)), MOST_GIVE * contact.meanSize);
}

function fastestApproach(a: Body, b: Body): f64 {
  const gain = (abs(a.ax) + abs(a.ay) + abs(b.ax) + abs(b.ay)) * slice.span;
  return (
    length(a.pathVx - b.pathVx, a.pathVy - b.pathVy) + gain + abs(a.pathSpin) * a.reach + abs(b.pathSpin) * b.reach
  );
}

export function predict(index: i32, from: f64): void {
  const contact = contacts.at(index);
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  if (contact.is(ContactFlag.Passing | ContactFlag.Doomed)) return;
  const depth = hitDepth(contact, a, b);
  if (contact.is(ContactFlag.Sensor)) {
    if (contact.is(ContactFlag.Touching)) return;
  } else if (!canMove(a) && !canMove(b)) return;
  else if (contact.is(ContactFlag.Mutual) && isGuarded(contact, a, b)) return;
  const give = speedGive(contact, a, b);
  if (give > 0 && fastestApproach(a, b) * slice.span <= give) return;
  const measured = !contact.is(ContactFlag.Unmeasured | ContactFlag.Discs);
  if (from > 0 && measured && staysApart(contact, a, b, from, slice.span, depth)) return;
  placeForHit(contact, a, b, from);
  let wait = NEVER;
  if (contact.is(ContactFlag.Sensor)) {
    findAxis();
    if (axis.separation <= depth) wait = 0;
  }
  if (wait > 0) wait = timeOfImpact(slice.span - from, depth, contact.size, give);
  if (wait < NEVER) enqueue(least(from + wait, slice.span), index, a.hits + b.hits);
}

export function canMove(body: Body): bool {
  return (body.flags & (BodyFlag.Dynamic | BodyFlag.Stopped)) === BodyFlag.Dynamic;
}
