import type { BodySpec, TileSpec } from "../../scenes/neutral/layout.ts";
import { TILES_ID } from "../../scenes/neutral/simulation.ts";
import { mergeTiles } from "./translate.ts";

/** What the peers' drivers share: a handle for each id, and tiles as merged boxes. */
export abstract class PeerSimulation<Handle> {
  protected readonly handles: Handle[] = [];
  private poses = new Float32Array(3 * 1024);

  protected abstract create(id: number, spec: BodySpec): Handle;
  /** Calls `writePose` for every body that may have moved. */
  protected abstract readPoses(): void;

  add(id: number, spec: BodySpec): void {
    this.handles[id] = this.create(id, spec);
    if (3 * id >= this.poses.length) this.poses = new Float32Array(6 * id);
  }

  addTiles(tiles: TileSpec): void {
    for (const wall of mergeTiles(tiles)) this.create(TILES_ID, wall);
  }

  read(): ArrayLike<number> {
    this.readPoses();
    return this.poses;
  }

  protected writePose(id: number, x: number, y: number, angle: number): void {
    this.poses[3 * id] = x;
    this.poses[3 * id + 1] = y;
    this.poses[3 * id + 2] = angle;
  }
}
