// Shows a recorded shot in real time, with its sounds.
import { sound } from "../../shared/index.ts";
import type { Stroke } from "../physics/ball.ts";
import { MASS, MAX_SPEED, TABLE_LENGTH } from "../physics/constants.ts";
import { ballAt, type Recording } from "../physics/recording.ts";
import { CUE_BALL } from "../physics/table.ts";

/** Seconds for the cue to reach the ball, and for a potted ball to fall. */
export const SWING_TIME = 0.09;
export const DROP_TIME = 0.3;
/** A break has dozens of hits in one frame; the loudest few say it all. */
const SOUNDS_A_FRAME = 3;

const SOUNDS = {
  cue: sound(1.2, 0.03, 520, 0, 0.003, 0.035, 1, 1.6, -20, 0, 0, 0, 0, 0.6),
  ball: sound(1.6, 0.06, 2300, 0, 0.001, 0.022, 0, 1.4, 0, 0, 0, 0, 0, 0.3),
  cushion: sound(1.4, 0.05, 115, 0.002, 0.01, 0.08, 0, 1, -2, 0, 0, 0, 0, 0.4),
  pocket: sound(2, 0.05, 190, 0.004, 0.03, 0.2, 1, 1, -1.5, 0, 0, 0, 0.07, 0.5, 0, 0, 0.06),
};

export class Playback {
  /** Seconds since the tip met the ball. */
  time = -SWING_TIME;

  constructor(
    readonly recording: Recording,
    readonly stroke: Stroke,
  ) {}

  get isOver(): boolean {
    return this.time >= this.recording.duration + DROP_TIME;
  }

  advance(seconds: number): void {
    const from = this.time;
    this.time += seconds;
    if (from < 0 && this.time >= 0) this.play("cue", CUE_BALL, MASS * this.stroke.speed, 0);
    const due = this.recording.events.filter(({ time }) => time >= from && time < this.time);
    due.sort((a, b) => b.impulse - a.impulse);
    for (const { type, ball, impulse, time } of due.slice(0, SOUNDS_A_FRAME)) this.play(type, ball, impulse, time);
  }

  private play(type: keyof typeof SOUNDS, ball: number, impulse: number, time: number): void {
    const force = Math.sqrt(impulse / (MASS * MAX_SPEED));
    const x = ballAt(this.recording, ball, time - 1e-6)?.x ?? 0;
    // A ball that only trickles in still falls as far.
    const volume = type === "pocket" ? Math.max(force, 0.4) : force;
    SOUNDS[type]({ volume, pitch: 0.9 + 0.25 * force, pan: x / TABLE_LENGTH });
  }
}
