import { axis, findAxis } from "../geometry/axis";
import { hullA, hullB } from "../geometry/hull";
import { NEVER, timeOfImpact } from "../geometry/impact";
import { most } from "../maths";
import { bodies } from "../state/body";
import { ContactFlag, contacts, sensing } from "../state/contact";
import { placePair } from "./measure";
import { endTouch } from "./touch";

/** Ends the touch of whatever has left its sensor by the end of the slice. */
export function releaseSensors(elapsed: f64): void {
  for (let i = 0; i < sensing.count; i++) {
    const contact = contacts.at(sensing.at(i));
    if (!contact.is(ContactFlag.Touching)) continue;
    placePair(contact, elapsed);
    findAxis();
    if (axis.separation <= 0) continue;
    // They parted when, run backward, they would meet.
    hullA.reverse();
    hullB.reverse();
    const ago = timeOfImpact(
      elapsed - most(bodies.at(contact.bodyA).since, bodies.at(contact.bodyB).since),
      0,
      contact.size,
    );
    endTouch(contact, ago < NEVER ? elapsed - ago : elapsed);
  }
}
