// Making and ending contacts.
import { least, most } from "../maths";
import { NONE } from "../memory/list";
import { wake } from "../sleep/wake";
import { Body, BodyFlag, bodies } from "../state/body";
import { activeSet, Contact, ContactFlag, contacts, fresh } from "../state/contact";
import { attach, detach, farBody, nextLink } from "../state/links";
import { materialOf } from "../state/material";
import { ShapeFlag, shapes } from "../state/shape";
import { DULL } from "../tolerances";
import { endTouch } from "./touch";

/** Past this many sizes, the sum of two radii in f32 is too coarse to tell a touch. */
const MOST_RADII: f64 = 12;

export function restitutionOf(contact: Contact): f64 {
  return most(materialOf(contact.shapeA).restitution, materialOf(contact.shapeB).restitution);
}

export function frictionOf(contact: Contact): f64 {
  return sqrt(materialOf(contact.shapeA).friction * materialOf(contact.shapeB).friction);
}

/** Takes from the shapes and bodies what the contact needs in every slice. */
export function blend(contact: Contact): void {
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  const shapeA = shapes.at(contact.shapeA);
  const shapeB = shapes.at(contact.shapeB);
  const materialA = materialOf(contact.shapeA);
  const materialB = materialOf(contact.shapeB);
  const dynamicA = a.is(BodyFlag.Dynamic);
  const dynamicB = b.is(BodyFlag.Dynamic);
  const rollingRadius = most(dynamicA ? shapeA.radius : 0, dynamicB ? shapeB.radius : 0);
  contact.size = <f32>(dynamicA === dynamicB ? least(a.size, b.size) : dynamicA ? a.size : b.size);
  contact.friction = <f32>frictionOf(contact);
  contact.rolling = <f32>(most(materialA.rollingResistance, materialB.rollingResistance) * rollingRadius);
  contact.surfaceSpeed = <f32>(materialA.surfaceSpeed + materialB.surfaceSpeed);
  const radii = shapeA.radius + shapeB.radius;
  const discs = (shapeA.flags & shapeB.flags & ShapeFlag.Disc) !== 0 && radii < MOST_RADII * contact.size;
  const either = shapeA.flags | shapeB.flags;
  const restitution = restitutionOf(contact);
  contact.radii = <f32>(discs ? radii : dynamicA && dynamicB ? a.size + b.size : 2 * contact.size);
  contact.inverseMass = <f32>(a.inverseMass + b.inverseMass);
  contact.flags =
    (contact.flags & ~ContactFlag.Blended) |
    (discs ? ContactFlag.Discs : 0) |
    (dynamicA && dynamicB ? ContactFlag.Mutual : 0) |
    (restitution > 0 ? ContactFlag.Bouncy : 0) |
    (restitution <= DULL ? ContactFlag.Dull : 0) |
    (restitution === 1 ? ContactFlag.Lossless : 0) |
    (either & ShapeFlag.Sensor ? ContactFlag.Sensor : either & ShapeFlag.OneWay ? ContactFlag.OneWay : 0);
}

export function addContact(shapeA: i32, shapeB: i32, cell: i32): void {
  const index = contacts.take();
  const contact = contacts.at(index);
  contact.shapeA = shapeA;
  contact.shapeB = shapeB;
  contact.cell = cell;
  contact.bodyA = shapes.at(shapeA).body;
  contact.bodyB = shapes.at(shapeB).body;
  contact.flags = ContactFlag.Unmeasured;
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  a.firstLink = attach(contacts, 2 * index, a.firstLink);
  b.firstLink = attach(contacts, 2 * index + 1, b.firstLink);
  a.contactCount++;
  b.contactCount++;
  blend(contact);
  activeSet.add(index);
  fresh.push(index);
}

export function removeContact(index: i32): void {
  const contact = contacts.at(index);
  endTouch(contact, 0);
  const a = bodies.at(contact.bodyA);
  const b = bodies.at(contact.bodyB);
  a.firstLink = detach(contacts, 2 * index, a.firstLink);
  b.firstLink = detach(contacts, 2 * index + 1, b.firstLink);
  a.contactCount--;
  b.contactCount--;
  activeSet.remove(index);
  contacts.free(index);
}

/** After an edit: has the next slice look at each of the body's contacts, and wakes whatever leans on it. */
export function disturbContacts(body: Body, extraFlags: u32): void {
  for (let link = body.firstLink; link !== NONE; link = nextLink(contacts, link)) {
    const contact = contacts.at(link >> 1);
    contact.flags |= extraFlags | ContactFlag.Unmeasured;
    activeSet.add(link >> 1);
    if (contact.is(ContactFlag.Touching | ContactFlag.Solved)) wake(farBody(contacts, link));
  }
}

export function doomContacts(body: Body): void {
  body.flags |= BodyFlag.Repaired;
  disturbContacts(body, ContactFlag.Doomed);
}

export function removeContacts(body: Body): void {
  disturbContacts(body, 0);
  while (body.firstLink !== NONE) removeContact(body.firstLink >> 1);
}
