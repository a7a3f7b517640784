// A constraint as a damped spring, integrated implicitly (Catto's soft constraints).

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
