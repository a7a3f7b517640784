// Brings every awake body to the end of the slice, and sums up what the slice has learnt about it.
import { pairAnew } from "../pairs/pairs";
import { awake, Body, BodyFlag, bodies, settingsOf } from "../state/body";
import { slice, world } from "../state/world";
import { BOOST_PATIENCE, CROWD, MOST_BOOST, SLEEP_GAIN, SLEEP_SPEED, SLEEP_TIME } from "../tolerances";
import { advance, clearPath, setPose, updateOrigin } from "./paths";

export const OF_ONE_SLICE: u32 =
  BodyFlag.Struck |
  BodyFlag.Stopped |
  BodyFlag.Moved |
  BodyFlag.Strained |
  BodyFlag.Taut |
  BodyFlag.Doubted |
  BodyFlag.Crowded |
  BodyFlag.Jolted |
  BodyFlag.Flew;

/** A coasting body never rests, however slow: only support or damping can stop one. */
function isResting(body: Body, speed: f64): bool {
  if (body.is(BodyFlag.Forced | BodyFlag.Heading | BodyFlag.Arrived)) return false;
  if (body.is(BodyFlag.Held)) return speed < SLEEP_SPEED * body.size;
  if (speed === 0) return body.ax === 0 && body.ay === 0;
  if (!body.is(BodyFlag.Tuned) || speed >= SLEEP_SPEED * body.size) return false;
  const own = settingsOf(body);
  const slowing = (body.vx === 0 && body.vy === 0) || own.linearDamping > 0;
  return body.is(BodyFlag.Dynamic) && slowing && slice.gravity * own.gravityScale === 0;
}

/** A body that is gathering speed, as a pole does before it topples, starts its rest over. */
function timeRest(body: Body, elapsed: f64): void {
  const speed = abs(body.vx) + abs(body.vy) + abs(body.spin) * (body.reach + body.size);
  if (body.restTime === 0) body.restSpeed = <f32>speed;
  const steady = speed <= body.restSpeed + SLEEP_GAIN * body.size;
  body.restTime = steady && isResting(body, speed) ? body.restTime + <f32>elapsed : 0;
}

/** Then its origin stays exactly what the user wrote. */
function isStill(body: Body): bool {
  return body.pathVx === 0 && body.pathVy === 0 && body.pathSpin === 0 && body.ax === 0 && body.ay === 0;
}

function reviewBoost(body: Body): void {
  if (
    (body.flags & (BodyFlag.Strained | BodyFlag.Capped | BodyFlag.Dynamic)) ===
    (BodyFlag.Strained | BodyFlag.Dynamic)
  ) {
    body.boost = min(body.boost + 1, MOST_BOOST);
  }
  if (world.ticks % BOOST_PATIENCE === 0) {
    body.flags &= ~(BodyFlag.Capped | BodyFlag.Vast);
    if (!body.is(BodyFlag.Taut)) body.boost = max(body.boost - 1, 0);
  }
  world.boosted |= body.boost;
}

function reachGoal(body: Body): void {
  const own = settingsOf(body);
  setPose(body, own.goalX, own.goalY, own.goalAngle);
  body.flags = (body.flags & ~BodyFlag.Heading) | BodyFlag.Arrived;
}

/** Returns whether any body has rested long enough to sleep. */
export function finishPaths(elapsed: f64): bool {
  let sleepy = false;
  world.boosted = 0;
  for (let i = 0; i < awake.count; i++) {
    const body = bodies.at(awake.at(i));
    const moves = !body.is(BodyFlag.OffCentre) || body.hits > 0 || !isStill(body);
    advance(body, elapsed);
    if (moves) updateOrigin(body);
    if (body.is(BodyFlag.Heading) && elapsed === slice.remaining) reachGoal(body);
    const jolted = body.hits > 0 || elapsed < slice.span;
    const history = (jolted ? BodyFlag.Jolted : 0) | (body.isFree ? BodyFlag.Flew : 0);
    if (world.sleep) {
      timeRest(body, elapsed);
      sleepy = sleepy || body.restTime >= SLEEP_TIME;
    }
    reviewBoost(body);
    const crowded = body.neighbours >= CROWD || !body.is(BodyFlag.Dynamic);
    body.flags = (body.flags & ~(OF_ONE_SLICE | BodyFlag.Repaired)) | (crowded ? BodyFlag.Crowded : 0) | history;
    body.sink = body.nextSink;
    body.nextSink = 0;
    body.neighbours = 0;
    clearPath(body);
    if (body.is(BodyFlag.Crammed)) {
      body.flags &= ~BodyFlag.Crammed;
      pairAnew(body);
    }
  }
  return sleepy;
}
