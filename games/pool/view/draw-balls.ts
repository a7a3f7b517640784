import type { Vec } from "carom";
import { fillCircle, portrait } from "../../shared/index.ts";
import { RADIUS } from "../physics/constants.ts";
import { POCKETS } from "../physics/outline.ts";
import { ballAt } from "../physics/recording.ts";
import type { Layout } from "../physics/table.ts";
import { dropsOf } from "../rules/fouls.ts";
import { holeOf } from "./draw-table.ts";
import { DROP_TIME, type Playback } from "./playback.ts";
import { Sphere } from "./sphere.ts";

/** Below this many device pixels across, a ball is shaded at twice the size so that its number stays smooth. */
const SMALL_BALL = 40;

interface Shown extends Vec {
  readonly number: number;
  /** From 0 on the cloth to 1 at the bottom of a pocket. */
  readonly fallen: number;
}

export class BallPainter {
  private spheres: Sphere[] = [];
  private rolledTo = 0;

  /** Turns every number face up, as in a new rack. */
  straighten(): void {
    this.spheres = [];
  }

  draw(ctx: CanvasRenderingContext2D, pixel: number, layout: Layout, playback?: Playback): void {
    if (!playback) this.rolledTo = 0;
    const shown = playback
      ? this.roll(layout, playback)
      : Array.from(layout, ([number, at]) => ({ ...at, number, fallen: 0 }));
    const across = Math.ceil((2 * RADIUS * devicePixelRatio) / pixel);
    for (const { x, y, fallen } of shown) {
      if (fallen === 0) fillCircle(ctx, { x: x + 0.2 * RADIUS, y: y - 0.25 * RADIUS }, RADIUS, "#04101c59");
    }
    for (const { number, x, y, fallen } of shown) {
      const radius = RADIUS * (1 - 0.35 * fallen);
      ctx.globalAlpha = 1 - fallen * fallen;
      const picture = this.sphere(number).picture(across < SMALL_BALL ? 2 * across : across);
      ctx.drawImage(picture, x - radius, y - radius, 2 * radius, 2 * radius);
    }
    ctx.globalAlpha = 1;
  }

  private sphere(number: number): Sphere {
    this.spheres[number] ??= new Sphere(number, portrait.value ? -90 : 0);
    return this.spheres[number];
  }

  private roll(layout: Layout, playback: Playback): Shown[] {
    const { recording } = playback;
    const time = Math.max(0, playback.time);
    const turn = (time - this.rolledTo) / RADIUS;
    this.rolledTo = time;
    return [...layout.keys()].flatMap((number) => {
      const ball = ballAt(recording, number, time);
      if (ball) {
        this.sphere(number).turn(ball.spin[0] * turn, ball.spin[1] * turn, ball.spin[2] * turn);
        return { x: ball.x, y: ball.y, number, fallen: 0 };
      }
      const pot = dropsOf(recording).find((event) => event.ball === number);
      const from = pot && ballAt(recording, number, pot.time - 1e-6);
      if (!from || time > pot.time + DROP_TIME) return [];
      const fallen = (time - pot.time) / DROP_TIME;
      const to = holeOf(POCKETS[pot.pocket]);
      const slid = Math.min(1, 2.5 * fallen);
      return { x: from.x + (to.x - from.x) * slid, y: from.y + (to.y - from.y) * slid, number, fallen };
    });
  }
}
