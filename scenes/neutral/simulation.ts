// What an engine must do to run a layout. Carom's driver is beside this file; the other engines' are in bench/.
import type { Pose } from "carom";
import type { BodySpec, Layout, PinSpec, TileSpec } from "./layout.ts";

/** The id given for the tile grid in a hit. */
export const TILES_ID = -1;

export interface Settings {
  readonly gravity: number;
  readonly sleep: boolean;
  /** Called within `step`, at least for each hit on a body that has `reportsHits`. */
  readonly onHit?: (a: number, b: number) => void;
}

export interface BodyState extends Pose {
  readonly vx: number;
  readonly vy: number;
  readonly sleeping: boolean;
}

export interface SavedState {
  readonly bytes: number;
  /** May return a function that frees what the restore made. */
  restore(): (() => void) | undefined;
}

/** Bodies go by ids that the caller chooses: small whole numbers. */
export interface Simulation {
  add(id: number, body: BodySpec): void;
  remove(id: number): void;
  pin(pin: PinSpec): void;
  addTiles(tiles: TileSpec): void;
  setVelocity(id: number, vx: number, vy: number): void;
  step(dt: number): void;
  /** Brings every pose that may have changed into JavaScript by the engine's fastest route, as a renderer would. */
  read(): ArrayLike<number>;
  state(id: number): BodyState;
  /** The distance to the closest body on the way from (x, y) to (x + dx, y + dy), or -1. */
  raycast?(x: number, y: number, dx: number, dy: number): number;
  save?(): SavedState;
  hash?(): string;
  dispose?(): void;
}

export type Driver<Kind extends Simulation = Simulation> = (settings: Settings) => Kind;

export function build<Kind extends Simulation>(driver: Driver<Kind>, layout: Layout, onHit?: Settings["onHit"]): Kind {
  const simulation = driver({ gravity: layout.gravity, sleep: layout.sleep ?? false, onHit });
  if (layout.tiles) simulation.addTiles(layout.tiles);
  for (const [id, body] of layout.bodies.entries()) simulation.add(id, body);
  for (const pin of layout.pins ?? []) simulation.pin(pin);
  return simulation;
}
