// A constraint as a damped spring, integrated implicitly (Catto's soft constraints).
import { slice } from "../state/world";
import { SUBSTEP } from "../tolerances";

/** The force to start the next slice with. A very short slice turns a small impulse into a huge force, so it counts for less. */
export function lastingForce(old: v128, force: v128): v128 {
  if (slice.span >= SUBSTEP) return force;
  return f32x4.add(old, f32x4.mul(f32x4.sub(force, old), f32x4.splat(<f32>(slice.span / SUBSTEP))));
}

/** The speed at which a unit of error is worked off. */
export function pushRate(hertz: f64, dampingRatio: f64, substep: f64): f64 {
  const omega = 2 * Math.PI * hertz;
  return omega / (2 * dampingRatio + substep * omega);
}

/** The share of a rigid constraint's impulse that the spring gives. */
export function firmness(hertz: f64, dampingRatio: f64, substep: f64): f64 {
  const omega = 2 * Math.PI * hertz;
  const spring = substep * omega * (2 * dampingRatio + substep * omega);
  return spring / (1 + spring);
}
