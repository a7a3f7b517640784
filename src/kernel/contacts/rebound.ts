// The line between a hit, which is an instant, and a contact, which lasts.
import { most } from "../maths";
import { Body, BodyFlag } from "../state/body";
import { slice } from "../state/world";
import { STILL } from "../tolerances";

/** The slowest speed along the normal, from `a` to `b`, at which the bodies would stay apart for a whole step. */
export function slowestFlight(a: Body, b: Body, nx: f64, ny: f64, size: f64): f64 {
  let pressing = (a.isFree ? a.ax * nx + a.ay * ny : 0) - (b.isFree ? b.ax * nx + b.ay * ny : 0);
  // What presses on a held body is not known; its weight is a fair guess.
  if ((a.flags | b.flags) & BodyFlag.Held) pressing = most(pressing, 0.5 * slice.gravity);
  return most(0.5 * pressing * slice.brief, STILL * size);
}
