// When do the two moving hulls meet? Conservative advancement (after Mirtich), with a bound of second order: the
// separating plane rides on its owner, and each vertex of the other hull is followed toward it as a parabola.
// That is exact in one round for a flat face, and converges like Newton's method otherwise.
import { cross, least, length, most } from "../maths";
import { slice } from "../state/world";
import { IMPACT_GAP, IMPACT_SLACK, ROUNDING, SAME_INSTANT, STILL } from "../tolerances";
import { axis, findAxis, isAbreast, takeFace } from "./axis";
import { entryFace, timeOfEntry } from "./entry";
import { hullA, hullB } from "./hull";
import { findManifold, manifoldPoint } from "./manifold";

export const NEVER: f64 = Infinity;
const MOST_ROUNDS = 40;

/** False if the last search ran out of rounds: its time is then one before which the hulls surely do not meet. */
export let converged = true;

/** When gap + rate t + curve t² / 2 first falls to 0. */
function firstRoot(gap: f64, rate: f64, curve: f64): f64 {
  const discriminant = rate * rate - 2 * curve * gap;
  if (rate >= 0) return curve < 0 ? (rate + sqrt(discriminant)) / -curve : NEVER;
  return discriminant < 0 ? NEVER : (2 * gap) / (sqrt(discriminant) - rate);
}

/** A time for which the hulls surely lose no more than `gap`, or than `slack` where they touch already. */
function safeSpan(gap: f64, slack: f64, still: f64, span: f64): f64 {
  const owner = axis.owner;
  const other = axis.other;
  const nx = owner === hullA ? axis.nx : -axis.nx;
  const ny = owner === hullA ? axis.ny : -axis.ny;
  const curve = nx * (other.ax - owner.ax) + ny * (other.ay - owner.ay);
  const vx = other.vx - owner.vx;
  const vy = other.vy - owner.vy;
  const rate = nx * vx + ny * vy;
  if (owner.spin === 0 && other.spin === 0) return firstRoot(most(gap, rate <= still ? slack : 0), rate, curve);
  const gain = (abs(other.ax - owner.ax) + abs(other.ay - owner.ay)) * span;
  const centreSpeed = length(vx, vy) + gain;
  const spin = abs(owner.spin);
  const lowest = -other.extent(-nx, -ny);
  let safe = NEVER;
  for (let i = 0; i < other.count; i++) {
    const vertex = other.vertex(i);
    const x = other.x - owner.x + vertex.x;
    const y = other.y - owner.y + vertex.y;
    // The most by which the two turns can bend this vertex's path toward the plane.
    const swing = abs(other.spin) * length(vertex.x, vertex.y);
    const speed = centreSpeed + swing;
    const bend = abs(other.spin) * swing + spin * (2 * speed + gain + spin * (length(x, y) + speed * span));
    const turning = owner.spin * cross(nx, ny, x, y) - other.spin * cross(nx, ny, vertex.x, vertex.y);
    const height = most(gap + nx * vertex.x + ny * vertex.y - lowest, slack);
    safe = least(safe, firstRoot(height, rate + turning, curve - bend));
  }
  return safe;
}

/** It must count no point that the hit will leave out, or the hit would be found again and again. */
function closesAtTouch(size: f64, still: f64): bool {
  const count = findManifold(SAME_INSTANT * size);
  if (manifoldPoint(0).closing > still) return true;
  return count === 2 && manifoldPoint(1).closing > still;
}

/** Discs that fall alike meet at the root of a quadratic. */
function discsMeet(span: f64, target: f64, still: f64): f64 {
  const x = hullB.x - hullA.x;
  const y = hullB.y - hullA.y;
  const vx = hullB.vx - hullA.vx;
  const vy = hullB.vy - hullA.vy;
  const reach = most(hullA.radius + hullB.radius + target, 0);
  const approach = -(x * vx + y * vy);
  if (approach <= still * reach) return NEVER;
  // This form of the discriminant keeps its precision when the discs start far apart.
  const miss = cross(x, y, vx, vy);
  const discriminant = (vx * vx + vy * vy) * reach * reach - miss * miss;
  if (discriminant <= 0) return NEVER;
  const time = most(x * x + y * y - reach * reach, 0) / (approach + sqrt(discriminant));
  if (time > span) return NEVER;
  hullA.advance(time);
  hullB.advance(time);
  findAxis();
  return time;
}

/**
 * The first time within `span` at which the hulls' separation is down to `target` and they are closing, or NEVER.
 * Leaves the hulls, and the axis, at that time. `size` scales the tolerances.
 * Hulls that touch may go on closing by `give` a step, which ends a chatter of ever smaller hits.
 */
export function timeOfImpact(span: f64, target: f64, size: f64, give: f64 = 0): f64 {
  converged = true;
  const speeds = abs(hullA.vx) + abs(hullA.vy) + abs(hullB.vx) + abs(hullB.vy);
  const still = STILL * size + 100 * ROUNDING * speeds + (give > 0 ? give / most(span, slice.brief) : 0);
  const straight = hullA.ax === hullB.ax && hullA.ay === hullB.ay;
  if (straight && hullA.isDisc && hullB.isDisc) return discsMeet(span, target, still);
  const lengths = abs(hullB.x - hullA.x) + abs(hullB.y - hullA.y) + hullA.reach + hullB.reach;
  const tolerance = IMPACT_GAP * size + ROUNDING * lengths;
  let time: f64 = 0;
  const disc = hullB.isDisc ? hullB : hullA;
  const hull = hullB.isDisc ? hullA : hullB;
  if (straight && disc.isDisc && hull.count > 1 && hull.spin === 0 && target === 0 && give === 0) {
    time = timeOfEntry(hull, disc, span, 0.25 * tolerance, still);
    if (time === NEVER) return NEVER;
    hullA.advance(time);
    hullB.advance(time);
    if (time > 0 && isAbreast(hull, entryFace, disc, disc.vertices)) {
      axis.faceSeparation = 0.25 * tolerance;
      takeFace(hull, disc, entryFace, axis.faceSeparation);
      return time;
    }
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    findAxis();
    const gap = axis.separation - target;
    const touching = gap <= tolerance;
    if (touching && closesAtTouch(size, still)) return time;
    // What has been given already is not given again, or a body rocking under many blows would work its way through.
    const slack = touching ? IMPACT_SLACK * size + most(give + gap, 0) + tolerance : 0;
    // Aim a little short: a point that stepped through a segment would seem to be leaving it.
    const safe = safeSpan(gap - 0.25 * tolerance, slack, still, span - time);
    time += safe;
    if (!(time <= span)) return NEVER;
    hullA.advance(safe);
    hullB.advance(safe);
  }
  findAxis();
  converged = false;
  return time;
}
