// Turns the kernel's records into events, and delivers them after the step.
import { oneOf, refuse } from "../check.ts";
import { EventLayout as E, EventKind, TurnLayout as Turn } from "../generated/layout.ts";
import { frozenVec } from "../vec.ts";
import type { Core } from "./core.ts";
import type { HitEvent, SwarmHitEvent, TouchEvent, WorldEvents } from "./events.ts";
import type { Joint } from "./joint.ts";
import type { Swarm } from "./swarm.ts";

type Name = keyof WorldEvents;
type Listener = (payload: never) => void;

/** Each list is replaced, never changed, so a listener may subscribe or leave during its own event. */
export type Listeners = Partial<Record<Name, readonly Listener[]>>;

type Pending<Data> =
  | { readonly name: "hit" | "begin" | "end"; readonly payload: TouchEvent<Data> }
  | { readonly name: "break"; readonly payload: { readonly joint: Joint<Data> } }
  | { readonly name: "member"; readonly payload: SwarmHitEvent<Data>; readonly swarm: Swarm<Data> };

interface Mortal {
  readonly alive: boolean;
}

const IMMORTAL: Mortal = { alive: true };

export const BODY_EVENTS: readonly Name[] = ["hit", "begin", "end"];
export const WORLD_EVENTS: readonly Name[] = [...BODY_EVENTS, "beforeStep", "break"];
export const MEMBER_KINDS: number = (1 << EventKind.MemberBounce) | (1 << EventKind.MemberRemoval);
const TOUCH_KINDS = (1 << EventKind.Begin) | (1 << EventKind.End);
const KINDS: Partial<Record<Name, number>> = { hit: 1 << EventKind.Hit, begin: TOUCH_KINDS, end: TOUCH_KINDS };

function mirrored<Data>(event: TouchEvent<Data> | HitEvent<Data>): TouchEvent<Data> | HitEvent<Data> {
  const swapped = { ...event, a: event.b, b: event.a };
  return "normal" in event ? { ...swapped, normal: frozenVec(0 - event.normal.x, 0 - event.normal.y) } : swapped;
}

export class Dispatcher<Data> {
  readonly listeners: Listeners = {};
  private readonly core: Core<Data>;
  /** How many listeners want each set of kinds: the kernel records only those. */
  private readonly wanted = new Map<number, number>();
  private pending: Pending<Data>[] = [];
  /** Who missed the `begin` of which pair, because one of the two was removed first. They miss its `end` too. */
  private readonly unbegun = new Set<string>();
  private errors: unknown[] = [];

  constructor(core: Core<Data>) {
    this.core = core;
  }

  subscribe(to: Listeners, names: readonly Name[], name: Name, listener: Listener, kinds?: number): () => void {
    oneOf("An event's name", name, names);
    if (typeof listener !== "function") refuse("A listener", "a function", listener);
    const own: Listener = (payload) => {
      if (subscribed) listener(payload);
    };
    let subscribed = true;
    to[name] = [...(to[name] ?? []), own];
    this.want(kinds ?? KINDS[name] ?? 0, 1);
    return () => {
      if (!subscribed) return;
      subscribed = false;
      const rest = to[name]?.filter((other) => other !== own);
      to[name] = rest?.length ? rest : undefined;
      this.want(kinds ?? KINDS[name] ?? 0, -1);
    };
  }

  private want(kinds: number, change: number): void {
    this.wanted.set(kinds, (this.wanted.get(kinds) ?? 0) + change);
    let all = 0;
    for (const [some, count] of this.wanted) if (count > 0) all |= some;
    this.core.kernel.calls.listenFor(all);
  }

  /** A listener's error waits for `rethrow`, so that the others still hear. None hears once `one` or `other` is removed. */
  emit(listeners: readonly Listener[] | undefined, payload: unknown, one = IMMORTAL, other = IMMORTAL): void {
    if (listeners === undefined) return;
    for (let i = 0; i < listeners.length && one.alive && other.alive; i++) {
      try {
        listeners[i](payload as never);
      } catch (error) {
        this.errors.push(error);
      }
    }
  }

  rethrow(): void {
    if (this.errors.length === 0) return;
    const [first] = this.errors;
    this.errors = [];
    throw first;
  }

  /** Takes the kernel's records while their indices still name the right handles. */
  collect(): void {
    const { kernel } = this.core;
    const count = kernel.countOf(kernel.eventList);
    if (count === 0) return;
    const turns = kernel.calls.orderEvents();
    const order = 2 * kernel.startOf(turns) + Turn.event;
    const start = kernel.startOf(kernel.eventList);
    for (let i = 0; i < count; i++) this.read(start + kernel.i32[order + i * (Turn.BYTES >> 2)] * (E.BYTES >> 3));
    kernel.empty(kernel.eventList);
  }

  private read(at: number): void {
    const { core, pending } = this;
    const { f64, i32 } = core.kernel;
    const kind = i32[2 * at + E.kind];
    const first = i32[2 * at + E.a];
    const time = f64[at + E.time];
    if (kind === EventKind.Break) {
      const joint = core.joints.at(first) as Joint<Data>;
      core.joints.remove(joint);
      pending.push({ name: "break", payload: { joint } });
      return;
    }
    const b = core.bodyNamed(i32[2 * at + E.b]);
    const swarm = (1 << kind) & MEMBER_KINDS ? core.swarms.at(first) : undefined;
    const a = swarm ? b : core.bodyNamed(first);
    if (kind === EventKind.Begin || kind === EventKind.End) {
      pending.push({ name: kind === EventKind.Begin ? "begin" : "end", payload: { a, b, time } });
      return;
    }
    if (!(swarm ? swarm.listeners.hit : (this.listeners.hit ?? a.listeners?.hit ?? b.listeners?.hit))) return;
    const point = frozenVec(f64[at + E.x], f64[at + E.y]);
    const normal = frozenVec(f64[at + E.nx] + 0, f64[at + E.ny] + 0);
    const speed = f64[at + E.speed];
    if (swarm) {
      const removed = kind === EventKind.MemberRemoval;
      const payload = { id: f64[at + E.member], body: b, point, normal, speed, time, removed };
      pending.push({ name: "member", payload, swarm });
    } else {
      const payload: HitEvent<Data> = { a, b, point, normal, impulse: f64[at + E.impulse], speed, time };
      pending.push({ name: "hit", payload });
    }
  }

  /** Delivers all that is pending, and then the `end` events that listeners cause. */
  deliver(): void {
    while (this.pending.length > 0) {
      const batch = this.pending;
      for (let i = 0; i < batch.length && batch === this.pending; i++) this.send(batch[i]);
      if (batch !== this.pending) break;
      this.pending = [];
      this.collect();
    }
    if (this.unbegun.size > 0) this.unbegun.clear();
  }

  /** After a restore: what was still to be delivered belongs to another past. */
  forget(): void {
    if (this.pending.length > 0) this.pending = [];
  }

  private send(event: Pending<Data>): void {
    if (event.name === "break") this.emit(this.listeners.break, event.payload);
    else if (event.name === "member")
      this.emit(event.swarm.listeners.hit, event.payload, event.swarm, event.payload.body);
    else {
      const { name, payload } = event;
      this.tell(this.listeners, -1, name, payload);
      if (payload.a.listeners) this.tell(payload.a.listeners, payload.a.index, name, payload);
      const ofB = payload.b.listeners;
      if (ofB) this.tell(ofB, payload.b.index, name, ofB[name] ? mirrored(payload) : payload);
    }
  }

  /** `owner` is the index of the body whose listeners these are, or -1 for the world's. */
  private tell(listeners: Listeners, owner: number, name: Name, payload: TouchEvent<Data>): void {
    const { a, b } = payload;
    if (!a.alive || !b.alive) {
      const key = `${owner} ${Math.min(a.index, b.index)} ${Math.max(a.index, b.index)}`;
      if (name === "begin") this.unbegun.add(key);
      if (name !== "end" || this.unbegun.delete(key)) return;
    }
    // One owner's listeners all hear a `begin` or none does, as they will all hear its `end`.
    if (name === "hit") this.emit(listeners.hit, payload, a, b);
    else this.emit(name === "end" ? listeners.end : listeners.begin, payload);
  }
}
