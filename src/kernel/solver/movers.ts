// The solver's view of the bodies that have constraints, in f32. Each vector is x, y, angle and the angle again.

import { roughLength, scaled } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { Ints, List, zero } from "../memory/list";
import { ACCELERATION, awake, Body, BodyFlag, bodies, PATH_VELOCITY, VELOCITY } from "../state/body";
import { slice } from "../state/world";
import { BOUNDS_MARGIN } from "../tolerances";
import { add, all, mul, sub } from "./lanes";
import { Seat, seatOf } from "./seats";

/** What the rows read. */
@unmanaged
export class Mover {
  velocity: v128;
  /** Since the slice began. */
  shift: v128;
}

/** The rest, at the same index. */
@unmanaged
export class MoverState {
  /** Of its mass and of its inertia. */
  inverse: v128;
  /** The velocity that a substep adds without constraints. */
  gain: v128;
  /** Its velocity in this substep before any constraint acted. */
  unpushed: v128;
  body: i32;
  pushed: i32;
  dynamic: bool;
}

/** The first of each stands for every static body, and for empty lanes. */
export const movers = changetype<List<Mover>>(memory.data(BLOCK_BYTES, 16));
export const moverStates = changetype<List<MoverState>>(memory.data(BLOCK_BYTES, 16));

export function triple(linear: v128, angle: f64): v128 {
  return v128.shuffle<f64>(f32x4.demote_f64x2_zero(linear), f32x4.splat(<f32>angle), 0, 2);
}

function addMover(index: i32, seat: Seat, substep: f64): void {
  const body = bodies.at(index);
  const slot = movers.count++;
  moverStates.count++;
  const mover = movers.at(slot);
  const state = moverStates.at(slot);
  const gain = triple(scaled(body.pairAt(ACCELERATION), substep), body.spinGain * substep);
  state.gain = gain;
  state.inverse = triple(f64x2.splat(body.inverseMass), body.inverseInertia);
  mover.velocity = state.unpushed = add(triple(body.pairAt(VELOCITY), body.spin), gain);
  mover.shift = all(0);
  state.pushed = 0;
  state.body = index;
  state.dynamic = body.is(BodyFlag.Dynamic);
  seat.claimed = 0;
  seat.slot = slot;
  seat.exclusive = -(<i32>state.dynamic);
}

/** Makes a mover of each awake body that has claimed a seat. */
export function gatherMovers(substep: f64): void {
  movers.reserve(awake.count + 1);
  moverStates.reserve(awake.count + 1);
  movers.count = moverStates.count = 1;
  zero<Mover>(movers.at(0));
  zero<MoverState>(moverStates.at(0));
  for (let i = 0; i < awake.count; i++) {
    const seat = seatOf(awake.at(i));
    if (seat.claimed) addMover(awake.at(i), seat, substep);
  }
}

export function integrate(substep: f64): void {
  const span = all(substep);
  for (let i = 1, count = movers.count; i < count; i++) {
    const mover = movers.at(i);
    const state = moverStates.at(i);
    mover.shift = add(mover.shift, mul(mover.velocity, span));
    state.pushed |= i32x4.bitmask(f32x4.ne(mover.velocity, state.unpushed));
  }
}

/**
 * Starts the next substep warm. The impulses that the rows hold are just those that they applied in the last one,
 * so repeating each body's change of velocity does what a pass over all the rows would.
 */
export function startSubstep(): void {
  for (let i = 1, count = movers.count; i < count; i++) {
    const mover = movers.at(i);
    const state = moverStates.at(i);
    const unpushed = add(mover.velocity, state.gain);
    state.pushed |= i32x4.bitmask(f32x4.ne(mover.velocity, state.unpushed));
    mover.velocity = add(unpushed, sub(mover.velocity, state.unpushed));
    state.unpushed = unpushed;
  }
}

/** A hit may end the slice early, so the body gains its solved velocity steadily, and reaches the same place. */
function spreadOverSlice(body: Body, velocity: v128, spin: f64): void {
  const change = f64x2.sub(velocity, body.pairAt(VELOCITY));
  body.setPairAt(ACCELERATION, scaled(change, 1 / slice.span));
  body.setPairAt(PATH_VELOCITY, f64x2.sub(body.pairAt(PATH_VELOCITY), scaled(change, 0.5)));
  body.spinGain = (spin - body.spin) / slice.span;
}

/** Its square is still within 32 bits. */
const FASTEST: f64 = 1e18;

function takeAtOnce(body: Body, velocity: v128, spin: f64): void {
  body.setPairAt(ACCELERATION, f64x2.splat(0));
  body.setPairAt(VELOCITY, velocity);
  body.spinGain = 0;
  body.spin = spin;
}

/**
 * Sets each body that was pushed on the chord to its solved position. The rest keep their exact paths.
 * Returns whether any had overflowed.
 */
export function releaseMovers(): bool {
  let overflowed = false;
  const rate = 1 / slice.span;
  strays.expect(movers.count);
  for (let i = 1, count = movers.count; i < count; i++) {
    const mover = movers.at(i);
    const state = moverStates.at(i);
    const body = bodies.at(state.body);
    if (!state.dynamic || !(state.pushed | i32x4.bitmask(f32x4.ne(mover.velocity, state.unpushed)))) continue;
    if (i32x4.bitmask(f32x4.lt(f32x4.abs(add(mover.shift, mover.velocity)), all(FASTEST))) !== 15) {
      overflowed = true;
      continue;
    }
    const path = scaled(f64x2.promote_low_f32x4(mover.shift), rate);
    const pathSpin = f32x4.extract_lane(mover.shift, 2) * rate;
    const linear = roughLength(f64x2.sub(path, body.pairAt(PATH_VELOCITY)));
    const surprise = (linear + abs(pathSpin - body.pathSpin) * body.reach) * slice.span;
    body.flags |= BodyFlag.Held;
    body.setPairAt(PATH_VELOCITY, path);
    body.pathSpin = pathSpin;
    const velocity = f64x2.promote_low_f32x4(mover.velocity);
    if (slice.untilHit) spreadOverSlice(body, velocity, f32x4.extract_lane(mover.velocity, 2));
    else takeAtOnce(body, velocity, f32x4.extract_lane(mover.velocity, 2));
    if (surprise > BOUNDS_MARGIN * body.size) strays.append(state.body);
  }
  return overflowed;
}

/** Bodies that the solver may have pushed out of their bounds. */
export const strays = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
