import { axis, findAxis } from "../geometry/axis";
import { ContactFlag, contacts } from "../state/contact";
import { sensing } from "./collide";
import { placePair } from "./measure";
import { endTouch } from "./touch";

/** Ends the touch of whatever has left its sensor by the end of the slice. */
export function releaseSensors(elapsed: f64): void {
  for (let i = 0; i < sensing.count; i++) {
    const contact = contacts.at(sensing.at(i));
    if (!contact.is(ContactFlag.Touching)) continue;
    placePair(contact, elapsed);
    findAxis();
    if (axis.separation > 0) endTouch(contact, elapsed);
  }
}
