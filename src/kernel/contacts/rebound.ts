// The line between a hit, which is an instant, and a contact, which lasts.
import { most } from "../maths";
import { Body } from "../state/body";
import { slice } from "../state/world";
import { STILL } from "../tolerances";

/** The slowest speed along the normal, from `a` to `b`, at which the bodies would stay apart for a whole step. */
export function slowestFlight(a: Body, b: Body, nx: f64, ny: f64, size: f64): f64 {
  let pressing = 0.5 * slice.gravity;
  if (a.isFree || b.isFree) {
    pressing = (a.isFree ? a.ax * nx + a.ay * ny : 0) - (b.isFree ? b.ax * nx + b.ay * ny : 0);
  }
  return most(0.5 * pressing * slice.brief, STILL * size);
}
