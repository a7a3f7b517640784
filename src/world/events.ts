import type { Vec } from "../vec.ts";
import type { Body } from "./body.ts";
import type { Joint } from "./joint.ts";

/** Two bodies start or stop touching. */
export interface TouchEvent<Data = unknown> {
  readonly a: Body<Data>;
  readonly b: Body<Data>;
  /** On the world's clock. */
  readonly time: number;
}

/** Two solid bodies meet while closing. */
export interface HitEvent<Data = unknown> extends TouchEvent<Data> {
  readonly point: Vec;
  /** From `a` to `b`. */
  readonly normal: Vec;
  readonly impulse: number;
  /** The closing speed along the normal. */
  readonly speed: number;
}

/** A member of a swarm meets a body. */
export interface SwarmHitEvent<Data = unknown> {
  readonly id: number;
  readonly body: Body<Data>;
  readonly point: Vec;
  /** Out of the body. */
  readonly normal: Vec;
  readonly speed: number;
  readonly time: number;
  /** Whether the body removed the member. */
  readonly removed: boolean;
}

/** What a body reports of itself; there it is always `a`. */
export interface BodyEvents<Data = unknown> {
  hit: HitEvent<Data>;
  begin: TouchEvent<Data>;
  end: TouchEvent<Data>;
}

export interface WorldEvents<Data = unknown> extends BodyEvents<Data> {
  beforeStep: { readonly dt: number };
  break: { readonly joint: Joint<Data> };
}

export interface SwarmEvents<Data = unknown> {
  hit: SwarmHitEvent<Data>;
}
