// Runs steps: the listeners before, the kernel, the listeners after.
import { ALMOST, MAX_CATCH_UP } from "../catch-up.ts";
import { WorldLayout as W } from "../generated/layout.ts";
import type { Core } from "./core.ts";

/** Seconds. A longer step would take too many slices; one that stops at a hit is cut to this. */
export const MAX_STEP = 3600;

export class Stepper<Data> {
  private readonly core: Core<Data>;
  /** What `advance` has not yet run, in steps. */
  private owed = 0;

  constructor(core: Core<Data>) {
    this.core = core;
  }

  private checkIdle(): void {
    if (this.core.phase !== "idle") throw new Error("A world cannot step from inside one of its own listeners");
  }

  private stepKernel(dt: number, untilHit: boolean): void {
    const { core } = this;
    try {
      core.kernel.calls.step(dt, untilHit);
      core.starved = false;
    } catch (error) {
      core.kernel.calls.abandonStep();
      core.starved = true;
      core.events.collect();
      throw error;
    }
  }

  private run(dt: number, untilHit: boolean, endsCall: boolean): void {
    const { core } = this;
    const { events } = core;
    const { calls } = core.kernel;
    try {
      core.phase = "before";
      if (events.listeners.beforeStep) events.emit(events.listeners.beforeStep, { dt });
      core.phase = "after";
      this.stepKernel(dt, untilHit);
      calls.clearForces(endsCall);
      events.collect();
      if (core.departed.size > 0) core.departed.clear();
      events.deliver();
    } finally {
      core.phase = "idle";
    }
  }

  step(dt: number, untilHit: boolean): void {
    this.checkIdle();
    if (dt === 0) return;
    this.core.alpha = 1;
    this.run(dt, untilHit, true);
    this.core.events.rethrow();
  }

  advance(seconds: number): number {
    this.checkIdle();
    const { core } = this;
    const rate = core.kernel.f64[core.kernel.world + W.stepRate];
    this.owed += Math.min(seconds * rate, Math.max(MAX_CATCH_UP * rate, 1));
    const steps = Math.floor(this.owed + ALMOST);
    this.owed -= steps;
    core.alpha = Math.max(this.owed, 0);
    if (steps === 0) core.kernel.calls.clearForces(true);
    for (let i = 1; i <= steps; i++) this.run(1 / rate, false, i === steps);
    core.events.rethrow();
    return steps;
  }
}
