// One step. It is cut into slices, each short enough for one look at the contacts.
import { settleArrivals } from "./contacts/arrivals";
import { collide } from "./contacts/collide";
import { releaseSensors } from "./contacts/sensors";
import { releaseDeparted } from "./edit/bodies";
import { resolveHits } from "./hits/hits";
import { breakJoints, gatherJoints } from "./joints/lifetime";
import { least, length } from "./maths";
import { finishPaths } from "./motion/finish";
import { keepPose, startPath } from "./motion/paths";
import { coverPath, findPairs } from "./pairs/pairs";
import { sleepIslands } from "./sleep/sleep";
import { solve } from "./solver/solve";
import { awake, awakeSet, BodyFlag, bodies } from "./state/body";
import { fresh, solved } from "./state/contact";
import { events } from "./state/events";
import { activeJoints } from "./state/joint";
import { slice, world } from "./state/world";
import { moveSwarms } from "./swarms/swarms";
import { LONG_TRAVEL, LONGEST_SLICE } from "./tolerances";

/** Slices between looks for islands that may sleep. */
const SLEEP_PATIENCE: u32 = 4;
/** Seconds. */
const LONGEST_FLIGHT: f64 = 1;

/** While every body is in undamped flight, a step that stops at a hit can look far ahead. */
function longestSlice(): f64 {
  if (!slice.untilHit || slice.remaining <= LONGEST_SLICE || activeJoints.count > 0) return LONGEST_SLICE;
  let span = LONGEST_FLIGHT;
  for (let i = 0; i < awake.count; i++) {
    const body = bodies.at(awake.at(i));
    if (body.is(BodyFlag.Held | BodyFlag.Tuned)) return LONGEST_SLICE;
    const speed = abs(body.vx) + abs(body.vy) + abs(body.spin) * body.reach + slice.gravity * span;
    span = least(span, (LONG_TRAVEL * body.size) / speed);
  }
  return max(span, LONGEST_SLICE);
}

function startPaths(first: bool): void {
  for (let i = 0; i < awake.count; i++) {
    const body = bodies.at(awake.at(i));
    if (first) keepPose(body);
    startPath(body);
    coverPath(body);
  }
}

/** Returns the seconds advanced. */
function runSlice(first: bool): f64 {
  awakeSet.listInto(awake);
  gatherJoints();
  slice.span = slice.remaining / ceil(slice.remaining / longestSlice() - 1e-9 * <f64>(slice.remaining > 1e-3));
  startPaths(first);
  fresh.count = 0;
  findPairs();
  const started = awake.count;
  collide();
  if (solved.count > 0) slice.span = least(slice.span, LONGEST_SLICE * (1 + 1e-6));
  for (let i = started; i < awake.count; i++) startPath(bodies.at(awake.at(i)));
  if (awake.count > started) gatherJoints();
  solve();
  const elapsed = resolveHits();
  settleArrivals(elapsed);
  releaseSensors(elapsed);
  moveSwarms(elapsed, first);
  world.ticks++;
  const sleepy = finishPaths(elapsed);
  if (sleepy && world.ticks % SLEEP_PATIENCE === 0) sleepIslands();
  slice.running = false;
  breakJoints(elapsed);
  return elapsed;
}

let advanced: f64 = 0;

/** The seconds that the last step advanced. `step` does not return them: the host would box the number each time. */
export function lastAdvance(): f64 {
  return advanced;
}

/** Advances by `dt`, unless `untilHit` stops it sooner. */
export function step(dt: f64, untilHit: bool): void {
  const start = world.time;
  slice.untilHit = untilHit;
  slice.hit = false;
  slice.gravity = length(world.gravityX, world.gravityY);
  slice.brief = least(untilHit ? 1 / world.stepRate : dt, LONGEST_SLICE);
  slice.remaining = dt;
  advanced = 0;
  for (let first = true; slice.remaining > 0 && !(untilHit && slice.hit); first = false) {
    slice.running = true;
    const earlier = events.count;
    const elapsed = runSlice(first);
    slice.remaining -= elapsed;
    advanced = slice.remaining > 0 ? advanced + elapsed : dt;
    world.time = start + advanced;
    // Rounding must not put an event of this slice after one of the next.
    for (let i = earlier; i < events.count; i++) events.at(i).time = least(events.at(i).time, world.time);
  }
  releaseDeparted();
}
