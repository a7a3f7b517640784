// A nine-foot table, in metres, kilograms and seconds. The origin is its centre, x runs to the foot and z is up.
import { exp } from "carom";

export const TABLE_LENGTH = 2.54;
export const TABLE_WIDTH = 1.27;
export const HEAD_STRING = -TABLE_LENGTH / 4;
export const FOOT_SPOT = { x: TABLE_LENGTH / 4, y: 0 };

export const DIAMETER = 0.05715;
export const RADIUS = DIAMETER / 2;
export const MASS = 0.17;
/** m r² / I of a solid sphere: a push at the surface changes surface speed this many times more than it does speed. */
export const SPIN_GAIN = 2.5;

const GRAVITY = 9.81;
export const SLIDING_DECELERATION = 0.2 * GRAVITY;
export const ROLLING_DECELERATION = 0.01 * GRAVITY;
/** rad/s² */
export const SIDE_SPIN_DECAY = 10.9;

export const CUSHION_RESTITUTION = 0.85;
export const CUSHION_FRICTION = 0.2;
/** As a share of the ball's diameter. */
export const NOSE_HEIGHT = 0.635;

/** In radii. Any further out and a real cue slips off the ball. */
export const MAX_TIP_OFFSET = 0.5;
export const MAX_SPEED = 12;

/** How two balls meet. */
export interface BallMaterial {
  readonly restitution: number;
  /** The coefficient of friction, given how fast the two surfaces slip in m/s. */
  readonly friction: (slip: number) => number;
}

export const RESIN: BallMaterial = {
  restitution: 0.95,
  friction: (slip) => 0.00995 + 0.108 * exp(-1.088 * slip),
};
