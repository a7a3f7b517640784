import { type Body, circle, type Vec, World } from "carom";
import { type Grip, grab } from "carom/canvas";
import { applyLaws, BALL, CLASSIC_LAWS, type Look, ROOM, randomColor, randomSpeed, stopIfSpent } from "./balls.ts";
import type { Laws } from "./closed-form.ts";
import { Probe, type Sample } from "./probe.ts";
import { buildRoom, layOut } from "./room.ts";
import type { Settings } from "./settings.ts";

export interface LabEvents {
  /** The balls have been set out afresh. */
  restart: null;
  /** The plots now follow the body with this index. */
  watch: number;
  sample: Sample;
  thud: { speed: number; x: number; radius: number };
}

export type Emit = <Name extends keyof LabEvents>(name: Name, payload: LabEvents[Name]) => void;

/** Classic's speeds, scaled to the longer plank. */
const SPEED_SCALE = 2.5;
/** The player's push, in px/s², on top of what lifts the ball's weight. */
const PUSH = 600;
/** Only so many balls are heard: a crowd would be one roar. */
const AUDIBLE = 24;
const LAYOUT_SETTINGS = ["count", "smallest", "largest"] as const;

/** Balls in a closed room, under laws that can change as they fly. */
export class Lab {
  readonly world = new World<Look>();
  readonly #ground = buildRoom(this.world);
  readonly #dice = new World({ seed: 1 });
  readonly #unthrown = this.#dice.snapshot();
  readonly #emit: Emit;
  #settings: Settings | undefined;
  #laws: Laws = CLASSIC_LAWS;
  #balls: Body<Look>[] = [];
  #probe: Probe | undefined;
  #grip: Grip<Look> | undefined;
  #push: Vec = { x: 0, y: 0 };

  constructor(emit: Emit) {
    this.#emit = emit;
    this.#ground.on("hit", ({ b, speed }) => stopIfSpent(b, speed, this.#laws));
    this.world.on("beforeStep", () => this.#beforeStep());
  }

  /** New laws apply to the balls where they are. A new number or size sets them out afresh, as `restart` does. */
  configure(settings: Settings, restart = false): void {
    if (restart || LAYOUT_SETTINGS.some((name) => settings[name] !== this.#settings?.[name])) this.#setOut(settings);
    this.#settings = settings;
    // The engine drops a rebound too brief to last a step, whatever the rest speed.
    const briefest = settings.gravity / this.world.stepRate / 2;
    this.#laws = {
      gravity: settings.gravity,
      loss: settings.loss / 100,
      restSpeed: Math.max(settings.restSpeed, briefest),
    };
    applyLaws(this.world, this.#balls, this.#laws);
    for (const ball of this.#balls) ball.mask = settings.collisions ? ROOM | BALL : ROOM;
    this.#probe?.disturb();
  }

  /** Picks up the ball at or near a point, and watches it. */
  pickUp(point: Vec, slack: number): void {
    this.letGo();
    this.#grip = grab(this.world, point, slack);
    if (this.#grip) this.#watch(this.#grip.body);
  }

  carry(point: Vec): void {
    this.#grip?.move(point);
  }

  letGo(): void {
    this.#grip?.end();
    this.#grip = undefined;
  }

  /** Pushes the watched ball this way until told otherwise. */
  push(direction: Vec): void {
    this.#push = direction;
  }

  watchNext(): void {
    if (this.#probe) this.#watch(this.#balls[(this.#balls.indexOf(this.#probe.ball) + 1) % this.#balls.length]);
  }

  #watch(ball: Body<Look>): void {
    if (ball === this.#probe?.ball) return;
    this.#probe?.stop();
    this.#probe = new Probe(ball, this.#ground);
    this.#emit("watch", ball.index);
  }

  #setOut(settings: Settings): void {
    const { count, smallest, largest } = settings;
    const { scale, foot } = layOut(settings);
    // The numbers start over each time, so that a link always gives the same balls.
    const dice = this.#dice;
    dice.restore(this.#unthrown);
    this.letGo();
    for (const ball of this.#balls) ball.remove();
    this.#balls = Array.from({ length: count }, (_, i) => {
      const radius = scale * (smallest + dice.random() * (largest - smallest));
      const { x, y } = foot(i);
      const data = { radius, color: randomColor(dice) };
      const vx = SPEED_SCALE * randomSpeed(dice);
      const ball = this.world.add({
        shape: circle(radius),
        x,
        y: y - radius,
        vx,
        category: BALL,
        fixedRotation: true,
        data,
      });
      if (i < AUDIBLE) ball.on("hit", ({ speed, point }) => this.#emit("thud", { speed, x: point.x, radius }));
      return ball;
    });
    this.#emit("restart", null);
    this.#watch(this.#balls[0]);
  }

  #beforeStep(): void {
    const probe = this.#probe;
    if (!probe) return;
    this.#emit("sample", probe.sample(this.world.time, this.#laws));
    const { x, y } = this.#push;
    const pushed = x !== 0 || y !== 0;
    if (pushed || this.#grip) probe.disturb();
    if (!pushed) return;
    const { mass } = probe.ball;
    probe.ball.applyForce({ x: mass * x * PUSH, y: mass * y * (PUSH + (y < 0 ? this.#laws.gravity : 0)) });
  }
}
