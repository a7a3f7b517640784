import type { World } from "carom";
import type { DrawableBody, DrawableWorld } from "carom/canvas";
import { labelOf, loadDriver, type PeerName } from "../../bench/engines/index.ts";
import type { NeutralScene } from "../../scenes/index.ts";
import { type Layout, STEP } from "../../scenes/neutral/layout.ts";
import { build, type Simulation } from "../../scenes/neutral/simulation.ts";
import { Timings } from "./timings.ts";

/** Another engine running the same layout as a Carom world, step for step. */
export class Peer {
  readonly timings = new Timings();
  #steps = 0;
  #picture: DrawableWorld | null = null;

  private constructor(
    readonly label: string,
    private readonly layout: Layout,
    private readonly simulation: Simulation,
  ) {}

  /** Downloads the engine. */
  static async load(name: PeerName, scene: NeutralScene): Promise<Peer> {
    const layout = scene.layout();
    return new Peer(labelOf(name), layout, build(await loadDriver(name), layout));
  }

  step(): void {
    this.#picture = null;
    this.timings.measure(() => {
      this.layout.script?.(this.simulation, this.#steps++);
      this.simulation.step(STEP);
      return 1;
    });
  }

  /** The shapes of `twin`, whose bodies carry their ids as `data`, where this engine has put them. */
  picture(twin: World): DrawableWorld {
    if (this.#picture) return this.#picture;
    const poses = twin.poses().slice();
    const bodies = twin.bodies.map(({ index, type, shapes, sensor, data }): DrawableBody => {
      if (type === "static") return { index, type, shapes, sensor, sleeping: false };
      const { x, y, angle, sleeping } = this.simulation.state(data as number);
      poses.set([x, y, angle], 3 * index);
      return { index, type, shapes, sensor, sleeping };
    });
    this.#picture = { bodies, joints: [], swarms: [], poses: () => poses };
    return this.#picture;
  }

  dispose(): void {
    this.simulation.dispose?.();
  }
}
