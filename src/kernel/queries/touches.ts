import { placePair } from "../contacts/measure";
import { axis, findAxis } from "../geometry/axis";
import { findManifold, manifoldPoint } from "../geometry/manifold";
import { NONE } from "../memory/list";
import { bodies } from "../state/body";
import { ContactFlag, contacts } from "../state/contact";
import { farBody, nextLink } from "../state/links";
import { RELEASE } from "../tolerances";
import { addFinding, findings } from "./probe";

/** Finds what the body touches now, with normals that point away from it. */
export function findTouches(index: i32): i32 {
  findings.count = 0;
  for (let link = bodies.at(index).firstLink; link !== NONE; link = nextLink(contacts, link)) {
    const contact = contacts.at(link >> 1);
    if (!contact.is(ContactFlag.Touching) || contact.is(ContactFlag.Doomed | ContactFlag.Passing)) continue;
    placePair(contact, 0);
    findAxis();
    if (axis.separation > RELEASE * contact.size) continue;
    const last = findManifold(RELEASE * contact.size) - 1;
    const b = bodies.at(contact.bodyB);
    const x = b.x + 0.5 * (manifoldPoint(0).x + manifoldPoint(last).x);
    const y = b.y + 0.5 * (manifoldPoint(0).y + manifoldPoint(last).y);
    const sign: f64 = link & 1 ? -1 : 1;
    const finding = addFinding(farBody(contacts, link), x, y, sign * axis.nx + 0, sign * axis.ny + 0);
    finding.sensor = <i32>contact.is(ContactFlag.Sensor);
  }
  return findings.count;
}
