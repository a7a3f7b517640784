// What crosses between the page and the worker. Each request is answered by a frame and then by its outcome.
import type { ShapeJSON } from "../shapes/index.ts";

/** The engine's own events that the page may listen to. */
export const WORLD_EVENTS = ["hit", "begin", "end"] as const;
export type WorldEventName = (typeof WORLD_EVENTS)[number];

export type Task =
  /** With `keepUp`, the steps that are left are dropped once the worker falls behind real time. */
  | { kind: "step"; count: number; keepUp: boolean }
  | { kind: "call"; name: string; args: unknown[] }
  | { kind: "listen"; names: WorldEventName[] };

export interface Request {
  id: number;
  task: Task;
}

/** A body's flags: its place in `BODY_TYPES` in the low two bits, then these. */
export const TYPE_BITS = 3;
export const SENSOR = 4;
export const SLEEPING = 8;

/** Values at the start and at the end of the last step, to blend between. */
export type Span = [before: Float64Array, after: Float64Array];

export interface Frame {
  kind: "frame";
  time: number;
  stepRate: number;
  /** Whether steps ran since the last frame, and if so whether they were keeping up with real time. */
  stepped: "no" | "paced" | "exactly";
  /** The seconds of real time that each of the latest steps took. */
  stepCost: number;
  /** Changes to the list of bodies since the last frame. Removals come first, as an index may be reused. */
  removed: number[];
  added: { index: number; shapes: ShapeJSON[]; data: unknown }[];
  /** By body index. */
  flags: Uint8Array;
  poses: Span;
  /** Each joint's two anchors, as x, y, x, y. */
  anchors: Float64Array;
  swarms: { radius: number; positions: Span }[];
  events: [name: string, payload: unknown][];
}

export type Outcome = { kind: "done"; id: number; value: unknown } | { kind: "failed"; id: number; error: unknown };

export interface Port {
  postMessage(message: unknown, transfer: ArrayBuffer[]): void;
}

/** A port as browsers have it: a `Worker`, a worker's `self`, or Node's `parentPort`. */
export interface WebPort extends Pick<EventTarget, "addEventListener"> {
  postMessage(message: unknown): void;
}
