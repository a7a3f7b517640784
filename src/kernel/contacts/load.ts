// What a contact that the solver takes tells of its bodies: how deep they ride, and whether they need more care.
import { doubt } from "../solver/doubt";
import { Body, BodyFlag } from "../state/body";
import { Contact } from "../state/contact";
import { slice } from "../state/world";
import { BLOW, CONTACT_HERTZ, SETTLED_SPEED, SLACKENED, STRAIN } from "../tolerances";
import { swingOf, travelOf } from "./measure";

/** The sink for each unit of force times inverse mass, at base stiffness; 2.5 allows for a corner's lever arm. */
const COMPLIANCE: f64 = 2.5 / (4 * Math.PI * Math.PI * CONTACT_HERTZ * CONTACT_HERTZ);

export function noteSink(a: Body, b: Body, gap: f64): void {
  const sink = f32x4.splat(<f32>-gap);
  a.nextSink = f32x4.extract_lane(f32x4.pmax(f32x4.splat(a.nextSink), sink), 0);
  b.nextSink = f32x4.extract_lane(f32x4.pmax(f32x4.splat(b.nextSink), sink), 0);
}

function isViolent(contact: Contact, a: Body, b: Body): bool {
  return travelOf(a, b) + swingOf(a, b) > contact.size;
}

/** Asks for more substeps where a load sinks the contact, and for an audit after a blow. */
export function noteLoad(contact: Contact, a: Body, b: Body, gap: f64): void {
  // Overlap that no load explains is no strain.
  const unboosted = COMPLIANCE * <f64>(contact.force * contact.inverseMass);
  const limit = STRAIN * slice.patience * contact.size;
  if (!slice.busy && (unboosted > BLOW * limit || isViolent(contact, a, b))) doubt(a, b);
  if (unboosted <= limit || -gap <= SLACKENED * limit) return;
  // Only a load that has settled is worth more substeps; a blow's is over at once.
  const settled = abs(b.vx - a.vx) + abs(b.vy - a.vy) < SETTLED_SPEED * contact.size;
  const flags = BodyFlag.Taut | (-gap > limit && settled ? BodyFlag.Strained : 0);
  a.flags |= flags;
  b.flags |= flags;
}
