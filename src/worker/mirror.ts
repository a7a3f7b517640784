import type { BodyType, Shape } from "../index.ts";
import { type ShapeJSON, shapeFrom } from "../shapes/index.ts";
import { frozenVec, type Vec } from "../vec.ts";
import { BODY_TYPES } from "../world/body-options.ts";
import { blend, checkAlpha, Reusable } from "../world/poses.ts";
import { type Frame, SENSOR, SLEEPING, type Span, TYPE_BITS } from "./protocol.ts";

/** What the page knows of a body in the worker. */
export interface RemoteBody<Data = unknown> {
  readonly index: number;
  readonly shapes: readonly Shape[];
  /** What the worker's `describe` gave. */
  readonly data: Data;
  readonly type: BodyType;
  readonly sensor: boolean;
  readonly sleeping: boolean;
}

export interface RemoteSwarm {
  readonly radius: number;
  readonly count: number;
  /** Blended x, y pairs, in a reused buffer. */
  positions(alpha?: number): Float64Array;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

function blendAll([before, after]: Span, alpha: number, buffer: Reusable): Float64Array {
  const blended = buffer.sized(after.length);
  for (let i = 0; i < after.length; i++) blended[i] = blend(before[i], after[i], alpha);
  return blended;
}

/** The page's read-only copy of the worker's world, as of the latest frame. It is empty until the first. */
export abstract class Mirror<Data> {
  #frame: Frame | undefined;
  #byIndex: (Writable<RemoteBody<Data>> | undefined)[] = [];
  #bodies: readonly Writable<RemoteBody<Data>>[] = [];
  #swarms: readonly RemoteSwarm[] = [];
  readonly #poses = new Reusable();
  readonly #positions: Reusable[] = [];

  /** The blend between the last two steps that is due now. */
  protected abstract get alpha(): number;

  get time(): number {
    return this.#frame?.time ?? 0;
  }

  /** The seconds of real time that a step takes the worker. */
  get stepCost(): number {
    return this.#frame?.stepCost ?? 0;
  }

  get bodies(): readonly RemoteBody<Data>[] {
    return this.#bodies;
  }

  get swarms(): readonly RemoteSwarm[] {
    return this.#swarms;
  }

  get joints(): readonly { readonly anchorA: Vec; readonly anchorB: Vec }[] {
    const anchors = this.#frame?.anchors ?? [];
    const point = (at: number): Vec => frozenVec(anchors[at], anchors[at + 1]);
    return Array.from({ length: anchors.length / 4 }, (_, i) => ({ anchorA: point(4 * i), anchorB: point(4 * i + 2) }));
  }

  bodyAt(index: number): RemoteBody<Data> | undefined {
    return this.#byIndex[index];
  }

  /** Blended x, y and angle at `3 * body.index`, in a reused buffer. */
  poses(alpha?: number): Float64Array {
    const share = checkAlpha(alpha, this.alpha);
    return this.#frame ? blendAll(this.#frame.poses, share, this.#poses) : this.#poses.sized(0);
  }

  protected adopt(frame: Frame): void {
    this.#frame = frame;
    if (frame.removed.length + frame.added.length > 0) this.#changeBodies(frame);
    for (const body of this.#bodies) {
      const flags = frame.flags[body.index];
      body.type = BODY_TYPES[flags & TYPE_BITS];
      body.sensor = (flags & SENSOR) !== 0;
      body.sleeping = (flags & SLEEPING) !== 0;
    }
    this.#swarms = frame.swarms.map(({ radius, positions }, i) => {
      this.#positions[i] ??= new Reusable();
      const read = (alpha?: number): Float64Array =>
        blendAll(positions, checkAlpha(alpha, this.alpha), this.#positions[i]);
      return { radius, count: positions[1].length / 2, positions: read };
    });
  }

  #changeBodies({ removed, added }: Frame): void {
    const made = new Map<ShapeJSON, Shape>();
    const make = (json: ShapeJSON): Shape => {
      const shape = made.get(json) ?? shapeFrom(json);
      made.set(json, shape);
      return shape;
    };
    const newcomers = added.map(({ index, shapes, data }) => {
      return {
        index,
        shapes: shapes.map(make),
        data: data as Data,
        type: BODY_TYPES[0],
        sensor: false,
        sleeping: false,
      };
    });
    for (const index of removed) this.#byIndex[index] = undefined;
    for (const body of newcomers) this.#byIndex[body.index] = body;
    this.#bodies = this.#bodies.filter((body) => this.#byIndex[body.index] === body).concat(newcomers);
  }
}
