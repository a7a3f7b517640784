import type { Vec } from "carom";
import { type Happening, Match, type SavedMatch, type Setup } from "./match.ts";
import { STILL } from "./stage.ts";

const KEYFRAME_TICKS = 30;
/** Keyframes further behind than this are dropped, but for the first: memory stays flat however long one plays. */
const KEYFRAME_SPAN = 60 * KEYFRAME_TICKS;

/** A match with the record of its inputs, which is all that rewinding and replaying need. */
export class Attempt {
  readonly match: Match;
  readonly #inputs: Vec[] = [];
  readonly #keyframes = new Map<number, SavedMatch>();

  constructor(setup: Setup) {
    this.match = new Match(setup);
    this.#keyframes.set(0, this.match.save());
  }

  /** The ticks recorded. Recording stops at the outcome, so this is also the time of a win. */
  get length(): number {
    return this.#inputs.length;
  }

  /** Plays one tick with a new input, which replaces whatever was recorded from here on. */
  play(input: Vec): readonly Happening[] {
    const { tick, outcome } = this.match.state;
    if (!outcome) {
      if (tick < this.length) this.#forgetAfter(tick);
      this.#inputs.push({ x: input.x, y: input.y });
    }
    return this.replay();
  }

  /** Plays one tick as it was recorded. */
  replay(): readonly Happening[] {
    const happenings = this.match.step(this.#inputs[this.match.state.tick] ?? STILL);
    const { tick } = this.match.state;
    if (tick % KEYFRAME_TICKS === 0 && tick <= this.length) {
      this.#keyframes.set(tick, this.match.save());
      if (tick > KEYFRAME_SPAN) this.#keyframes.delete(tick - KEYFRAME_SPAN);
    }
    return happenings;
  }

  /** Goes to a recorded tick: to the keyframe before it, then forward by the inputs. */
  seek(tick: number): void {
    const goal = Math.max(0, Math.min(tick, this.length));
    const start = Math.max(...[...this.#keyframes.keys()].filter((key) => key <= goal));
    this.match.restore(this.#keyframes.get(start) as SavedMatch);
    while (this.match.state.tick < goal) this.replay();
  }

  #forgetAfter(tick: number): void {
    this.#inputs.length = tick;
    for (const key of this.#keyframes.keys()) if (key > tick) this.#keyframes.delete(key);
  }
}
