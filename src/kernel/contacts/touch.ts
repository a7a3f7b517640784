// `begin` and `end` belong to a pair of bodies, which may touch through many contacts.
// Each is recorded before its flag changes, as recording can run out of memory.
import { NONE } from "../memory/list";
import { BodyFlag, bodies } from "../state/body";
import { Contact, ContactFlag, contacts } from "../state/contact";
import { EventKind, record } from "../state/events";
import { farBody, nextLink } from "../state/links";

function touchElsewhere(contact: Contact): bool {
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  const walkA = a.contactCount < b.contactCount;
  const far = walkA ? contact.bodyB : contact.bodyA;
  for (let link = walkA ? a.firstLink : b.firstLink; link !== NONE; link = nextLink(contacts, link)) {
    const other = contacts.at(link >> 1);
    if (farBody(contacts, link) === far && other !== contact && other.is(ContactFlag.Touching)) return true;
  }
  return false;
}

/** Returns whether the bodies were apart until now. */
export function beginTouch(contact: Contact, at: f64): bool {
  if (contact.is(ContactFlag.Touching)) return false;
  const apart = !hasSiblings(contact) || !touchElsewhere(contact);
  if (apart) record(EventKind.Begin, contact.bodyA, contact.bodyB, at);
  contact.flags |= ContactFlag.Touching;
  return apart;
}

/** A piece that comes near while its bodies touch through another carries the touch on, with no event. */
export function inheritTouch(contact: Contact): void {
  if (hasSiblings(contact) && touchElsewhere(contact)) contact.flags |= ContactFlag.Touching;
}

export function endTouch(contact: Contact, at: f64): void {
  if (!contact.is(ContactFlag.Touching)) return;
  if (!hasSiblings(contact) || !touchElsewhere(contact)) record(EventKind.End, contact.bodyA, contact.bodyB, at);
  contact.flags &= ~ContactFlag.Touching;
}

function hasSiblings(contact: Contact): bool {
  return (
    ((bodies.at(contact.bodyA).flags | bodies.at(contact.bodyB).flags) & (BodyFlag.Compound | BodyFlag.Repaired)) !== 0
  );
}
