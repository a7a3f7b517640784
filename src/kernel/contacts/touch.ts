// `begin` and `end` belong to a pair of bodies, which may touch through many contacts.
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
    if (farBody(contacts, link) === far && contacts.at(link >> 1).is(ContactFlag.Touching)) return true;
  }
  return false;
}

/** Returns whether the bodies were apart until now. */
export function beginTouch(contact: Contact, at: f64): bool {
  if (contact.is(ContactFlag.Touching)) return false;
  const apart = !hasSiblings(contact) || !touchElsewhere(contact);
  contact.flags |= ContactFlag.Touching;
  if (apart) record(EventKind.Begin, contact.bodyA, contact.bodyB, at);
  return apart;
}

/** A piece that comes near while its bodies touch through another carries the touch on, with no event. */
export function inheritTouch(contact: Contact): void {
  if (hasSiblings(contact) && touchElsewhere(contact)) contact.flags |= ContactFlag.Touching;
}

export function endTouch(contact: Contact, at: f64): void {
  if (!contact.is(ContactFlag.Touching)) return;
  contact.flags &= ~ContactFlag.Touching;
  if (!hasSiblings(contact) || !touchElsewhere(contact)) record(EventKind.End, contact.bodyA, contact.bodyB, at);
}

function hasSiblings(contact: Contact): bool {
  return (
    ((bodies.at(contact.bodyA).flags | bodies.at(contact.bodyB).flags) & (BodyFlag.Compound | BodyFlag.Repaired)) !== 0
  );
}
