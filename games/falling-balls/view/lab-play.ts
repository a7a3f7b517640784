import { signal } from "@preact/signals";
import type { Vec } from "carom";
import { trackPointer } from "carom/canvas";
import { RemoteWorld } from "carom/worker";
import { direction, onKeys, onPad, paused, runGame } from "../../shared/index.ts";
import type { Sample } from "../rules/probe.ts";
import { LAB } from "../rules/room.ts";
import { readSettings, type Settings, writeSettings } from "../rules/settings.ts";
import { LabStage, type RemoteLab } from "./lab-stage.ts";
import { playImpact } from "./paint.ts";

/** How much of the past the plots show. */
export const PLOT_SECONDS = 12;
/** How near a press must come to a ball, in CSS pixels. */
const SLACK = 14;
/** Browsers limit how often a page may rewrite its address, and a slider moves at every frame. */
const ADDRESS_DELAY_MS = 300;

/** The Lab in the page. The balls themselves are in a worker. */
export class LabPlay {
  readonly stage = new LabStage();
  readonly settings = signal(readSettings(new URLSearchParams(location.search)));
  /** The watched ball's recent past. */
  readonly samples = signal<readonly Sample[]>([]);
  readonly failure = signal("");
  readonly world: RemoteLab = new RemoteWorld(
    new Worker(new URL("../lab.worker.ts", import.meta.url), { type: "module" }),
  );
  #watched = -1;
  #push: Vec = { x: 0, y: 0 };
  #configuring = false;
  #addressTimer: ReturnType<typeof setTimeout> | undefined;

  change(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => {
      history.replaceState(
        null,
        "",
        `?${new URLSearchParams([["mode", "lab"], ...writeSettings(this.settings.value)])}`,
      );
    }, ADDRESS_DELAY_MS);
    this.#configure();
  }

  readonly restart = (): void => this.#report(this.world.call("configure", this.settings.value, true));

  readonly watchNext = (): void => this.#report(this.world.call("watchNext"));

  readonly stepOnce = (): void => {
    paused.value = true;
    this.#report(this.world.step());
  };

  /** Returns the functions that stop it. */
  start(): (() => void)[] {
    const { world, stage } = this;
    world.on("restart", () => stage.clearTrails());
    world.on("watch", (index) => {
      this.#watched = index;
      this.samples.value = [];
    });
    world.on("sample", (sample) => {
      this.samples.value = [...this.samples.value.filter(({ time }) => time > sample.time - PLOT_SECONDS), sample];
    });
    world.on("thud", ({ speed, radius, x }) => playImpact(speed, radius, x / LAB.width));
    this.#configure();
    return [
      runGame({
        update: (seconds) => this.#update(seconds),
        draw: () => stage.draw(world, this.#watched, this.settings.value.trails),
      }),
      onKeys({ KeyR: this.restart, KeyN: this.watchNext }),
      onKeys({ Period: this.stepOnce }, { repeat: true }),
      onPad({ a: this.restart, x: this.watchNext, y: this.stepOnce }),
      trackPointer(stage.camera, (point) => {
        this.#report(world.call("pickUp", point, SLACK * stage.camera.pixel));
        return {
          move: (to) => this.#report(world.call("carry", to)),
          end: () => this.#report(world.call("letGo")),
        };
      }),
      () => clearTimeout(this.#addressTimer),
      () => world.terminate(),
    ];
  }

  #update(seconds: number): void {
    if (this.failure.value) return;
    const push = direction();
    if (push.x !== this.#push.x || push.y !== this.#push.y) this.#report(this.world.call("push", push));
    this.#push = push;
    try {
      this.world.advance((seconds * this.settings.value.pace) / 100);
    } catch (error) {
      this.#report(Promise.reject(error));
    }
  }

  /** One request at a time, so that dragging a slider does not queue up worlds that nobody will see. */
  #configure(): void {
    if (this.#configuring) return;
    this.#configuring = true;
    const sent = this.settings.value;
    this.#report(
      this.world.call("configure", sent).then(() => {
        this.#configuring = false;
        if (this.settings.value !== sent) this.#configure();
      }),
    );
  }

  #report(request: Promise<unknown>): void {
    request.catch((error: Error) => {
      this.failure.value ||= error.message;
    });
  }
}
