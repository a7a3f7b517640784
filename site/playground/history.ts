import type { Joint, Snapshot, World } from "carom";

/** How far back one can scrub, in seconds. */
const SPAN = 10;
/** A world too large to keep at every step within this many bytes is kept less often. */
const BUDGET = 64e6;

/** A world's recent past, to scrub through. */
export class History {
  #moments: { time: number; snapshot: Snapshot }[] = [];
  #nextTime = -Infinity;
  readonly #ownJoints: ReadonlySet<Joint>;

  constructor(private readonly world: World) {
    this.#ownJoints = new Set(world.joints);
    this.record();
  }

  get length(): number {
    return this.#moments.length;
  }

  /** The place of the last moment that is not in the future. */
  get position(): number {
    return this.#moments.findLastIndex(({ time }) => time <= this.world.time);
  }

  /** Call it after stepping. */
  record(): void {
    const { time } = this.world;
    if (time < this.#nextTime) return;
    const snapshot = this.world.snapshot();
    this.#nextTime = time + (SPAN * snapshot.bytes.byteLength) / BUDGET;
    this.#moments = this.#moments.filter((moment) => moment.time < time && moment.time >= time - SPAN);
    this.#moments.push({ time, snapshot });
  }

  /** Later moments are kept until the world steps again. */
  goTo(position: number): void {
    this.world.restore(this.#moments[position].snapshot);
    this.#nextTime = -Infinity;
    // A pointer that was dragging a body then is not there now.
    for (const joint of this.world.joints) if (joint.type === "target" && !this.#ownJoints.has(joint)) joint.remove();
  }
}
