import { nonNegative, refuse, whole } from "../check.ts";
import type { HitEvent, TouchEvent } from "../index.ts";
import { type AnyWorker, Link } from "./link.ts";
import { Mirror } from "./mirror.ts";
import { Pacer } from "./pacer.ts";
import { type Frame, WORLD_EVENTS } from "./protocol.ts";
import type { Commands } from "./serve.ts";

/** An event of the engine's, with each body given by its index. */
type ByIndex<Event> = Omit<Event, "a" | "b"> & { readonly a: number; readonly b: number };

export interface RemoteEvents {
  hit: ByIndex<HitEvent>;
  begin: ByIndex<TouchEvent>;
  end: ByIndex<TouchEvent>;
}

type AnyCommands = Record<string, (...args: unknown[]) => unknown>;
type Listener = (payload: never) => void;

/** The page's side of a world that a worker `serve`s. The page keeps the clock: the world moves only when told to. */
export class RemoteWorld<Calls extends Commands = AnyCommands, Events = unknown, Data = unknown> extends Mirror<Data> {
  readonly #link: Link;
  readonly #pacer = new Pacer();
  readonly #listeners = new Map<string, Set<Listener>>();
  /** Errors that had no promise to reject, for the next `advance` to throw. */
  readonly #errors: unknown[] = [];
  /** 0 until the first frame. */
  #stepRate = 0;

  constructor(worker: AnyWorker) {
    super();
    this.#link = new Link(worker, (frame) => this.#receive(frame));
  }

  /** Resolves when the bodies have arrived, and rejects if the worker fails to start. Calls need not wait for it. */
  get ready(): Promise<void> {
    return this.#link.ready;
  }

  /**
   * For a frame loop: asks for the whole steps that are due, and never waits. A worker that cannot keep up drops
   * time. Throws what went wrong in the worker since the last call.
   */
  advance(seconds: number): void {
    nonNegative("seconds", seconds);
    if (this.#link.failure) throw this.#link.failure;
    if (this.#errors.length > 0) throw this.#errors.shift();
    const count = this.#pacer.advance(seconds, this.#stepRate);
    if (count === 0) return;
    this.#link
      .request({ kind: "step", count, keepUp: true })
      .catch((error) => this.#errors.push(error))
      .then(() => this.#pacer.answered());
  }

  /** Runs exactly this many fixed steps, and resolves when their poses and events have arrived. */
  async step(count = 1): Promise<void> {
    await this.#link.request({ kind: "step", count: whole("count", count), keepUp: false });
  }

  /** Runs one of the worker's commands, between steps and in order. Resolves once the page has its effects. */
  call<Name extends keyof Calls & string>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    return this.#link.request({ kind: "call", name, args }) as Promise<Awaited<ReturnType<Calls[Name]>>>;
  }

  /** Listens to `hit`, `begin`, `end`, or an event that the worker emits. Returns a function that unsubscribes. */
  on<Name extends keyof (Events & RemoteEvents) & string>(
    name: Name,
    listener: (payload: (Events & RemoteEvents)[Name]) => void,
  ): () => void {
    if (typeof listener !== "function") refuse("the listener", "a function", listener);
    const listeners = this.#listeners.get(name) ?? new Set();
    // Wrapped, so that a function given twice is two subscriptions.
    const entry: Listener = (payload) => listener(payload);
    this.#listeners.set(name, listeners.add(entry));
    this.#subscribe();
    return () => {
      if (listeners.delete(entry)) this.#subscribe();
    };
  }

  /** Ends the worker. The last poses stay readable; open and later calls fail. */
  terminate(): void {
    this.#link.stop(new Error("The worker was terminated"));
  }

  protected get alpha(): number {
    return this.#pacer.alpha;
  }

  /** The worker sends only those of the engine's events that someone is listening to. */
  #subscribe(): void {
    const names = WORLD_EVENTS.filter((name) => this.#listeners.get(name)?.size);
    this.#link.request({ kind: "listen", names }).catch((error) => this.#errors.push(error));
  }

  #receive(frame: Frame): void {
    this.#stepRate = frame.stepRate;
    this.adopt(frame);
    if (frame.stepped !== "no") this.#pacer.stepped(frame.stepped === "paced");
    for (const [name, payload] of frame.events) {
      for (const listener of [...(this.#listeners.get(name) ?? [])]) {
        try {
          listener(payload as never);
        } catch (error) {
          // Reported as uncaught, as an error in a DOM listener is, without costing the other listeners their events.
          queueMicrotask(() => {
            throw error;
          });
        }
      }
    }
  }
}
