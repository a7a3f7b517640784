// The line between a hit, which is an instant, and a contact, which lasts.
import { most } from "../maths";
import { Body, BodyFlag } from "../state/body";
import { Contact, ContactFlag } from "../state/contact";
import { slice } from "../state/world";
import { SLIGHT, STILL } from "../tolerances";
import { restitutionOf } from "./lifetime";

/** The slowest speed along the normal, from `a` to `b`, at which the bodies would stay apart for a whole step. */
export function slowestFlight(a: Body, b: Body, nx: f64, ny: f64, size: f64): f64 {
  let pressing = (a.isFree ? a.ax * nx + a.ay * ny : 0) - (b.isFree ? b.ax * nx + b.ay * ny : 0);
  // What presses on a held body is not known; its weight is a fair guess.
  if ((a.flags | b.flags) & BodyFlag.Held) pressing = most(pressing, 0.5 * slice.gravity);
  return most(0.5 * pressing * slice.brief, STILL * size);
}

/** Whether the pair, under gravity, is jostled or tumbling. It then has no flight worth following exactly. */
export function isInCommotion(contact: Contact, a: Body, b: Body): bool {
  if (!contact.is(ContactFlag.Dull) || slice.gravity === 0 || slice.untilHit) return false;
  if (contact.is(ContactFlag.Mutual) && (a.flags | b.flags) & (BodyFlag.Held | BodyFlag.Jolted)) return true;
  return tumbles(a) || tumbles(b);
}

function tumbles(body: Body): bool {
  return body.is(BodyFlag.Dynamic) && body.reach > 0 && body.spin !== 0;
}

/** Whether a meeting at this speed would give a hop too low to see. */
export function isSlight(contact: Contact, closing: f64): bool {
  if (!contact.is(ContactFlag.Bouncy)) return true;
  const speed = restitutionOf(contact) * closing;
  return speed * speed < 2 * slice.gravity * SLIGHT * contact.size;
}
