// The little that drawing needs of a world, so that a worker's world is drawn like any other.
import type { BodyType, Contact, Shape, Vec } from "../index.ts";

export interface DrawableBody {
  readonly index: number;
  readonly type: BodyType;
  readonly shapes: readonly Shape[];
  readonly sensor: boolean;
  readonly sleeping: boolean;
  tileAt?(i: number, j: number): boolean;
  contacts?(): readonly Pick<Contact, "point" | "normal" | "sensor">[];
}

export interface DrawableSwarm {
  readonly radius: number;
  readonly count: number;
  positions(): ArrayLike<number>;
}

export interface DrawableWorld<B extends DrawableBody = DrawableBody> {
  readonly bodies: readonly B[];
  readonly joints: readonly { readonly anchorA: Vec; readonly anchorB: Vec }[];
  readonly swarms: readonly DrawableSwarm[];
  poses(): Float64Array;
}
