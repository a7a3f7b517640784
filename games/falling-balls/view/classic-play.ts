import { signal } from "@preact/signals";
import type { Vec } from "carom";
import { trackPointer } from "carom/canvas";
import { onKeys, onPad, paused, resumeOr, runGame, stageCamera } from "../../shared/index.ts";
import { type Ball, Classic, type Impact, STAGE } from "../rules/classic.ts";
import { drawClassic } from "./classic-stage.ts";
import { playImpact } from "./paint.ts";

/** Seconds between a trail's dots. */
const DOT_TIME = 0.05;
/** The least seconds between steps, for each rate that the player may choose. */
const STEP_TIMES = { every: 0, fifteen: 1 / 15, four: 1 / 4 };

/** Classic in the page: the game, the ball that the table follows, and the player's input. */
export class ClassicPlay {
  readonly camera = stageCamera(STAGE.width, STAGE.height);
  readonly watched = signal(0);
  /** Each ball's impacts so far. */
  readonly impacts = signal<readonly (readonly Impact[])[]>([]);
  readonly over = signal(false);
  readonly stepRate = signal<keyof typeof STEP_TIMES>("every");
  #trails = new Map<Ball, Vec[]>();
  #game = this.#deal();
  #unstepped = 0;

  get ball(): Ball {
    return this.#game.balls[this.watched.value];
  }

  readonly restart = (): void => {
    this.#game = this.#deal();
    paused.value = false;
  };

  readonly watchNext = (): void => {
    this.watched.value = (this.watched.value + 1) % this.#game.balls.length;
  };

  /** Returns the functions that stop it. */
  start(): (() => void)[] {
    return [
      runGame({
        update: (seconds) => this.#update(seconds),
        draw: () => drawClassic(this.camera, this.#game, this.ball, this.#trails.get(this.ball) ?? []),
      }),
      onKeys({ KeyR: this.restart, Space: resumeOr(this.restart), KeyN: this.watchNext }),
      onPad({ a: resumeOr(this.restart), x: this.watchNext }),
      trackPointer(this.camera, (point) => this.#watchAt(point)),
    ];
  }

  #deal(): Classic {
    const game = new Classic(crypto.getRandomValues(new Uint16Array(1))[0]);
    const publish = (): void => {
      this.impacts.value = game.balls.map(({ impacts }) => [...impacts]);
      this.over.value = game.over;
    };
    game.onImpact = ({ radius }, { speed, x }) => {
      playImpact(speed, radius, x / STAGE.width);
      publish();
    };
    this.#trails = new Map(game.balls.map((ball) => [ball, []]));
    publish();
    return game;
  }

  #update(seconds: number): void {
    if (this.#game.over) return;
    this.#unstepped += seconds;
    if (this.#unstepped < STEP_TIMES[this.stepRate.value]) return;
    const { world } = this.#game;
    const dots = Math.floor(world.time / DOT_TIME);
    this.#game.advance(this.#unstepped);
    this.#unstepped = 0;
    if (Math.floor(world.time / DOT_TIME) === dots) return;
    for (const [{ phase, body }, trail] of this.#trails) if (phase === "falling") trail.push({ x: body.x, y: body.y });
  }

  #watchAt({ x, y }: Vec): undefined {
    const reach = 12 * this.camera.pixel;
    const gaps = this.#game.balls.map(({ body }) => Math.hypot(body.x - x, body.y - y));
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (gaps[nearest] < this.#game.balls[nearest].radius + reach) this.watched.value = nearest;
  }
}
