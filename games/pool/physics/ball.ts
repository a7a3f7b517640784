// A ball on cloth. It slides, then rolls, then stops, each at constant acceleration, so the engine's flight under a
// constant force is its exact path. The engine owns place and velocity; this class owns the three axes of spin.
import type { Body, Vec } from "carom";
import { heading, length } from "../vectors.ts";
import { MASS, RADIUS, ROLLING_DECELERATION, SIDE_SPIN_DECAY, SLIDING_DECELERATION, SPIN_GAIN } from "./constants.ts";

/** m/s. A slip or a speed below this is rounding error. */
const STILL = 1e-9;

export interface Stroke {
  /** Radians from +x. */
  readonly angle: number;
  /** The cue ball's speed off the tip, in m/s. */
  readonly speed: number;
  /** Where the tip lands, in radii from the centre as the player sees it: x to the right, y up. */
  readonly tip: Vec;
}

export type Phase = "sliding" | "rolling" | "resting";

/** How much rolling spin a ball gains for each m/s of velocity that the cloth gives it. */
export const rollGain = (phase: Phase): number => (phase === "sliding" ? -SPIN_GAIN : 1);

export const sideSpinAfter = (spin: number, seconds: number): number =>
  Math.sign(spin) * Math.max(0, Math.abs(spin) - SIDE_SPIN_DECAY * RADIUS * seconds);

export class Ball {
  // Angular velocity times the radius, in m/s. A rolling ball has vx = spinY and vy = -spinX.
  spinX = 0;
  spinY = 0;
  spinZ = 0;
  phase: Phase = "resting";
  /** Seconds until the phase ends, if nothing is hit. */
  phaseLeft = Infinity;
  /** The cloth's pull, in m/s². */
  ax = 0;
  ay = 0;

  constructor(
    readonly number: number,
    readonly body: Body<unknown>,
  ) {}

  /** Joules, of motion and of spin. */
  get energy(): number {
    const { body, spinX, spinY, spinZ } = this;
    const spin = spinX * spinX + spinY * spinY + spinZ * spinZ;
    return (MASS / 2) * (body.vx * body.vx + body.vy * body.vy + spin / SPIN_GAIN);
  }

  strike({ angle, speed, tip }: Stroke): void {
    const { x, y } = heading(angle);
    const spin = SPIN_GAIN * speed;
    this.body.vx = speed * x;
    this.body.vy = speed * y;
    this.spinX = -spin * tip.y * y;
    this.spinY = spin * tip.y * x;
    this.spinZ = spin * tip.x;
  }

  stopSpinning(): void {
    this.spinX = this.spinY = this.spinZ = 0;
  }

  /** Works out the phase, and the cloth's pull in it, from the present velocity and spin. */
  findPhase(): void {
    const { vx, vy } = this.body;
    const slipX = vx - this.spinY;
    const slipY = vy + this.spinX;
    const slip = length(slipX, slipY);
    const speed = length(vx, vy);
    if (slip > STILL) {
      const seconds = slip / ((1 + SPIN_GAIN) * SLIDING_DECELERATION);
      this.enter("sliding", seconds, slipX, slipY, SLIDING_DECELERATION / slip);
    } else if (speed > STILL) {
      this.enter("rolling", speed / ROLLING_DECELERATION, vx, vy, ROLLING_DECELERATION / speed);
    } else {
      if (speed > 0) this.body.vx = this.body.vy = 0;
      this.spinX = this.spinY = 0;
      this.enter("resting", Infinity, 0, 0, 0);
    }
  }

  /** Sets the cloth's force for a step. If the step outlasts the phase, the pull is spread over it, never reversed. */
  applyCloth(seconds: number): void {
    if (this.phase === "resting") return;
    const share = Math.min(1, this.phaseLeft / seconds);
    this.ax *= share;
    this.ay *= share;
    this.body.applyForce({ x: MASS * this.ax, y: MASS * this.ay });
  }

  /** Brings the spin up to date after the engine has moved the ball for `seconds`. */
  advanceSpin(seconds: number): void {
    const gain = rollGain(this.phase);
    this.spinX -= gain * this.ay * seconds;
    this.spinY += gain * this.ax * seconds;
    this.spinZ = sideSpinAfter(this.spinZ, seconds);
  }

  private enter(phase: Phase, seconds: number, againstX: number, againstY: number, scale: number): void {
    this.phase = phase;
    this.phaseLeft = seconds;
    this.ax = -againstX * scale;
    this.ay = -againstY * scale;
  }
}
