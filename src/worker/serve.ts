import { options as knownOptions, oneOf, refuse } from "../check.ts";
import type { Body, World } from "../index.ts";
import type { Frame, Outcome, Port, Request, Task, WebPort, WorldEventName } from "./protocol.ts";
import { buffersOf, Recorder } from "./recorder.ts";

/** Functions that the page may call. What goes in and comes out must survive `structuredClone`. */
export type Commands = Record<string, (...args: never[]) => unknown>;

export interface ServeOptions<Data> {
  commands?: Commands;
  /** What the page gets as a body's `data`, asked once for each body. By default, nothing. */
  describe?(body: Body<Data>): unknown;
}

export interface Host<Events> {
  /** Sends an event to the page, with the poses of the step or command in which it happened. */
  emit<Name extends keyof Events & string>(name: Name, payload: Events[Name]): void;
}

const KNOWN = new Set(["commands", "describe"]);

/** Puts a world at the service of the page. `port` is the worker's `self`, or in Node its `parentPort`. */
export function serve<Events = Record<string, unknown>, Data = unknown>(
  port: WebPort | null,
  world: World<Data>,
  options: ServeOptions<Data> = {},
): Host<Events> {
  if (typeof port?.addEventListener !== "function" || "document" in port) {
    refuse("serve's port", "a worker's self or parentPort", port);
  }
  if (typeof world?.poses !== "function") refuse("serve's world", "a World", world);
  const { commands = {}, describe = () => undefined } = knownOptions("serve", options, KNOWN);
  const recorder = new Recorder(world, describe);
  const events: Frame["events"] = [];
  let stopListening: (() => void)[] = [];
  let stepped: Frame["stepped"] = "no";
  let stepCost = 0;

  function step(count: number, keepUp: boolean): void {
    const start = performance.now();
    for (let done = 1; done <= count; done++) {
      stepped = keepUp ? "paced" : "exactly";
      world.step(1 / world.stepRate);
      stepCost = (performance.now() - start) / 1000 / done;
      if (keepUp && stepCost > 1 / world.stepRate) return;
    }
  }

  function listen(names: WorldEventName[]): void {
    for (const stop of stopListening) stop();
    stopListening = names.map((name) =>
      world.on(name, (event) => events.push([name, { ...event, a: event.a.index, b: event.b.index }])),
    );
  }

  function perform(task: Task): unknown {
    if (task.kind === "call")
      return commands[oneOf("the command", task.name, Object.keys(commands))](...(task.args as never[]));
    return task.kind === "step" ? step(task.count, task.keepUp) : listen(task.names);
  }

  function sendFrame(): void {
    const { time, stepRate } = world;
    const frame: Frame = {
      kind: "frame",
      time,
      stepRate,
      stepped,
      stepCost,
      events: events.splice(0),
      ...recorder.record(),
    };
    stepped = "no";
    (port as Port).postMessage(frame, buffersOf(frame));
  }

  function reply(outcome: Outcome): void {
    sendFrame();
    try {
      port?.postMessage(outcome);
    } catch (error) {
      const message = `The answer cannot be sent to the page: ${(error as Error).message}`;
      port?.postMessage({ kind: "failed", id: outcome.id, error: new TypeError(message) } satisfies Outcome);
    }
  }

  /** A frame that cannot be sent is left to throw, which stops the worker: the page could no longer keep track. */
  function answer({ id, task }: Request): void {
    const settle = (outcome: Outcome): void => queueMicrotask(() => reply(outcome));
    new Promise((resolve) => resolve(perform(task))).then(
      (value) => settle({ kind: "done", id, value }),
      (error) => settle({ kind: "failed", id, error }),
    );
  }

  port.addEventListener("message", (event) => answer((event as MessageEvent<Request>).data));
  // Once the rest of the worker's module has run, so that the first frame holds the bodies that it adds.
  queueMicrotask(sendFrame);
  return { emit: (name, payload) => void events.push([name, structuredClone(payload)]) };
}
