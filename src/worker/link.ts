import { refuse } from "../check.ts";
import type { Frame, Outcome, Request, Task, WebPort } from "./protocol.ts";

interface NodeWorker {
  on(name: "message" | "messageerror" | "error" | "exit", listener: (value: unknown) => void): unknown;
  postMessage(message: unknown): void;
}

/** A browser's `Worker`, or one from `node:worker_threads`. */
export type AnyWorker = (WebPort | NodeWorker) & { terminate(): unknown };

/** Requests to a worker, as promises. Once the worker has stopped, every one of them rejects with the reason. */
export class Link {
  readonly ready: Promise<void>;
  /** Why the worker stopped, if it has. */
  failure: Error | undefined;
  readonly #worker: AnyWorker;
  readonly #open = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
  /** Requests made before the first frame: a worker that is still loading might miss them. */
  #held: Request[] | null = [];
  #nextId = 0;

  constructor(worker: AnyWorker, onFrame: (frame: Frame) => void) {
    if (typeof worker?.terminate !== "function") refuse("the worker", "a Worker", worker);
    this.#worker = worker;
    this.ready = this.#expect() as Promise<void>;
    // Callers need not wait for `ready`: a failure reaches them through their next call.
    this.ready.catch(() => undefined);

    const receive = (data: unknown): void => {
      const message = data as Frame | Outcome | null;
      if (this.failure) return;
      if (message?.kind === "frame") {
        this.#start();
        onFrame(message);
      } else if (message?.kind === "done" || message?.kind === "failed") this.#settle(message);
    };
    const unreadable = (): void => this.stop(new Error("A message from the worker could not be read"));
    if ("on" in worker) {
      worker.on("message", receive);
      worker.on("messageerror", unreadable);
      worker.on("error", (cause) => this.stop(new Error(`The worker failed: ${(cause as Error)?.message}`, { cause })));
      worker.on("exit", (code) => this.stop(new Error(`The worker exited with code ${code}`)));
    } else {
      worker.addEventListener("message", (event) => receive((event as MessageEvent).data));
      worker.addEventListener("messageerror", unreadable);
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        this.stop(new Error(`The worker failed: ${(event as ErrorEvent).message ?? "its script could not be loaded"}`));
      });
    }
  }

  async request(task: Task): Promise<unknown> {
    if (this.failure) throw this.failure;
    const request = { id: this.#nextId, task };
    if (this.#held) this.#held.push(structuredClone(request));
    else this.#worker.postMessage(request);
    return this.#expect();
  }

  stop(reason: Error): void {
    if (this.failure) return;
    this.failure = reason;
    this.#worker.terminate();
    for (const { reject } of this.#open.values()) reject(reason);
    this.#open.clear();
  }

  #expect(): Promise<unknown> {
    return new Promise((resolve, reject) => this.#open.set(this.#nextId++, { resolve, reject }));
  }

  #start(): void {
    if (!this.#held) return;
    for (const request of this.#held) this.#worker.postMessage(request);
    this.#held = null;
    this.#settle({ kind: "done", id: 0, value: undefined });
  }

  #settle(outcome: Outcome): void {
    const waiting = this.#open.get(outcome.id);
    this.#open.delete(outcome.id);
    if (outcome.kind === "done") waiting?.resolve(outcome.value);
    else waiting?.reject(outcome.error);
  }
}
