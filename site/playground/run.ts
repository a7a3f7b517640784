import type { World } from "carom";
import type { Control, Stage } from "../../scenes/index.ts";
import { History } from "./history.ts";
import type { Peer } from "./peer.ts";
import { Timings } from "./timings.ts";

/** The milliseconds of a frame that stepping may take. Past it, time runs slow and the page stays responsive. */
const FRAME_BUDGET = 16;

/** A scene under way. Beside a peer it has no history, since the peer could not go back with it. */
export class Run {
  readonly world: World;
  readonly controls: readonly Control[];
  readonly timings = new Timings();
  readonly history: History | null;

  constructor(
    { world, controls = [] }: Stage,
    readonly peer: Peer | null,
  ) {
    this.world = world;
    this.controls = controls;
    this.history = peer ? null : new History(world);
  }

  advance(seconds: number): void {
    const cost = (this.timings.mean ?? FRAME_BUDGET) + (this.peer?.timings.mean ?? 0);
    const affordable = Math.max(1, FRAME_BUDGET / cost) / this.world.stepRate;
    this.#run(() => this.world.advance(Math.min(seconds, affordable)));
  }

  step(): void {
    this.#run(() => {
      this.world.step(1 / this.world.stepRate);
      return 1;
    });
  }

  #run(work: () => number): void {
    const steps = this.timings.measure(work);
    for (let step = 0; step < steps; step++) this.peer?.step();
    if (steps > 0) this.history?.record();
  }
}
