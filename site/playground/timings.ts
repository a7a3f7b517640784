/** A browser's clock is rounded to as much as a millisecond, so only a mean over several steps says anything. */
const STEPS_A_SAMPLE = 6;
export const SAMPLES_KEPT = 50;
const SAMPLES_IN_MEAN = 10;

/** The milliseconds that an engine's latest steps took. */
export class Timings {
  /** Oldest first. */
  readonly samples: number[] = [];
  #spent = 0;
  #steps = 0;

  /** Times `work`, which returns the number of steps that it ran, and passes that number on. */
  measure(work: () => number): number {
    const start = performance.now();
    const steps = work();
    if (steps === 0) return 0;
    this.#spent += performance.now() - start;
    this.#steps += steps;
    if (this.#steps >= STEPS_A_SAMPLE) {
      if (this.samples.push(this.#spent / this.#steps) > SAMPLES_KEPT) this.samples.shift();
      this.#spent = this.#steps = 0;
    }
    return steps;
  }

  /** Over about the last second, or null before the first sample. */
  get mean(): number | null {
    const recent = this.samples.slice(-SAMPLES_IN_MEAN);
    return recent.length === 0 ? null : recent.reduce((sum, sample) => sum + sample) / recent.length;
  }
}
