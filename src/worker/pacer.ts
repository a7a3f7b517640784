import { ALMOST, MAX_CATCH_UP } from "../catch-up.ts";

/**
 * The page's clock: it turns frames into whole steps for the worker, one request at a time, and says how far
 * between the last two steps to draw. A frame shows what the frame before it asked for.
 */
export class Pacer {
  /** The blend to draw now. */
  alpha = 1;
  /** The blend for the next frame, unless new steps arrive first. */
  #next = 1;
  /** Steps not yet asked for, with a fraction. */
  #due = 0;
  /** The fraction that was left over when the open request was made; null if none is open. */
  #remainder: number | null = null;
  /** How many frames have passed during the open request, and during the last one. */
  #late = 0;
  #wasLate = 0;
  /** The length of the latest frame, in steps. */
  #frame = 0;

  /** Moves on by a frame, and returns how many steps to ask for now. */
  advance(seconds: number, stepRate: number): number {
    this.#frame = seconds * stepRate;
    this.alpha = Math.min(this.#next, 1);
    this.#next += this.#stride();
    this.#due = Math.min(this.#due + this.#frame, Math.max(MAX_CATCH_UP * stepRate, 1));
    if (this.#remainder !== null) {
      this.#late++;
      return 0;
    }
    const count = Math.floor(this.#due + ALMOST);
    this.#due = Math.max(this.#due - count, 0);
    if (count > 0) this.#remainder = this.#due;
    return count;
  }

  /** New steps have arrived. If they were not asked for by `advance`, they are shown whole. */
  stepped(paced: boolean): void {
    this.#wasLate = paced ? this.#late : 0;
    if (!paced) this.#next = 1;
    else this.#next = this.#late > 0 ? this.#stride() : (this.#remainder ?? 0);
    this.alpha = Math.min(this.#next, 1);
  }

  /** The open request is over. */
  answered(): void {
    this.#remainder = null;
    this.#late = 0;
  }

  /** A slow worker's step is spread over as many frames as it took, which gives slow motion rather than jerks. */
  #stride(): number {
    return Math.min(this.#frame, 1 / (this.#wasLate + 1));
  }
}
