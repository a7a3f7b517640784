import { computed, signal } from "@preact/signals";
import type { Vec } from "carom";
import { CENTRE, limitTip } from "../computer/strengths.ts";
import type { Stroke } from "../physics/ball.ts";
import { MAX_SPEED } from "../physics/constants.ts";

export const DEGREE = Math.PI / 180;

const MIN_SPEED = 0.1;
const USUAL_POWER = 0.4;
const BREAK_POWER = 1;

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** Squared, because most shots are gentle and need most of the control's travel. */
const speedAt = (power: number): number => MIN_SPEED + (MAX_SPEED - MIN_SPEED) * power * power;
export const powerFor = (speed: number): number => Math.sqrt(Math.max(0, speed - MIN_SPEED) / (MAX_SPEED - MIN_SPEED));

/** The stroke that is being lined up. */
export class Cue {
  readonly angle = signal(0);
  /** From 0 to 1. */
  readonly power = signal(USUAL_POWER);
  readonly tip = signal<Vec>(CENTRE);
  readonly stroke = computed<Stroke>(() => ({
    angle: this.angle.value,
    speed: speedAt(this.power.value),
    tip: this.tip.value,
  }));

  reset(angle: number, breaking: boolean): void {
    this.angle.value = angle;
    this.power.value = breaking ? BREAK_POWER : USUAL_POWER;
    this.tip.value = CENTRE;
  }

  setPower(power: number): void {
    this.power.value = clamp(power, 0, 1);
  }

  setTip(tip: Vec): void {
    this.tip.value = limitTip(tip);
  }

  /** Moves `share` of the way to another stroke, turning the short way round. */
  easeToward({ angle, speed, tip }: Stroke, share: number): void {
    const turn = angle - this.angle.value;
    this.angle.value += Math.atan2(Math.sin(turn), Math.cos(turn)) * share;
    this.power.value += (powerFor(speed) - this.power.value) * share;
    this.tip.value = tip;
  }
}
