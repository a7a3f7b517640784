// Absurd proportions, such as an anchor a billion sizes from its body, overflow the solver's 32 bits. What it made of
// them is then dropped: the bodies keep their own paths, with the walls' guards and hits to hold them.
import { Measure, Part } from "../joints/parts";
import { List } from "../memory/list";
import { Contact } from "../state/contact";
import { Ticket } from "./packing";

export function forgetContacts(tickets: List<Ticket>): void {
  for (let i = 0; i < tickets.count; i++) {
    const contact = changetype<Contact>(tickets.at(i).source);
    contact.unload();
    contact.impulse = 0;
    contact.drift = Infinity;
    if (isFinite(contact.nx + contact.ny + contact.point(0).separation + contact.point(1).separation)) continue;
    contact.nx = 1;
    contact.ny = contact.point(0).separation = contact.point(1).separation = 0;
  }
}

export function forgetJoints(tickets: List<Ticket>): void {
  for (let i = 0; i < tickets.count; i++) {
    const part = changetype<Part>(tickets.at(i).source);
    store<f32>(part.home, 0);
    if (part.measure === Measure.Pin) store<f32>(part.home, 0, 4);
  }
}
