import { type Body, box, circle, type HitEvent, World } from "carom";
import { applyLaws, BALL, CLASSIC_LAWS, type Look, ROOM, randomColor, randomSpeed, stopIfSpent } from "./balls.ts";

export const STAGE = { width: 320, height: 480, plankTop: 70, plankEnd: 60, ground: 450 };
const RADII = [25, 25, 25, 25, 15, 15, 15, 15];

export interface Impact {
  /** Seconds since the ball left the plank. */
  readonly time: number;
  readonly speed: number;
  readonly x: number;
}

export interface Ball extends Look {
  readonly body: Body;
  /** Along the plank. */
  readonly speed: number;
  /** When its centre reaches the plank's end. */
  readonly leavesAt: number;
  readonly impacts: Impact[];
  phase: "rolling" | "falling" | "stopped";
}

/** Eight balls leave a plank and bounce to rest. */
export class Classic {
  readonly world: World;
  readonly balls: readonly Ball[];
  onImpact: ((ball: Ball, impact: Impact) => void) | undefined;

  constructor(seed: number) {
    this.world = new World({ seed });
    const { width, ground } = STAGE;
    this.world.add({ type: "static", shape: box(2 * width, 60), x: width / 2, y: ground + 30, category: ROOM });
    this.balls = RADII.map((radius) => this.#addBall(radius));
    applyLaws(
      this.world,
      this.balls.map(({ body }) => body),
      CLASSIC_LAWS,
    );
  }

  get over(): boolean {
    return this.balls.every(({ phase }) => phase === "stopped");
  }

  /** Takes a frame of any length. It is cut at each instant when a ball leaves the plank or lands. */
  advance(seconds: number): void {
    for (let left = seconds; left > 0; ) {
      const rolling = this.balls.filter(({ phase }) => phase === "rolling");
      const leavesAt = Math.min(...rolling.map((ball) => ball.leavesAt));
      const untilLeaving = Math.max(leavesAt - this.world.time, 0);
      const advanced = this.world.step(Math.min(left, untilLeaving), { untilHit: true });
      left -= advanced;
      if (advanced < untilLeaving) continue;
      for (const ball of rolling.filter((each) => each.leavesAt === leavesAt)) {
        ball.phase = "falling";
        ball.body.gravityScale = 1;
      }
    }
  }

  #addBall(radius: number): Ball {
    const color = randomColor(this.world);
    const speed = randomSpeed(this.world);
    // The plank is scenery: a ball on it simply has no weight yet.
    const body = this.world.add({
      shape: circle(radius),
      x: radius,
      y: STAGE.plankTop - radius,
      vx: speed,
      gravityScale: 0,
      category: BALL,
      mask: ROOM,
    });
    const leavesAt = (STAGE.plankEnd - radius) / speed;
    const ball: Ball = { body, radius, color, speed, leavesAt, impacts: [], phase: "rolling" };
    body.on("hit", (hit) => this.#land(ball, hit));
    return ball;
  }

  #land(ball: Ball, { time, speed, point }: HitEvent): void {
    if (ball.phase !== "falling") return;
    const impact = { time: time - ball.leavesAt, speed, x: point.x };
    ball.impacts.push(impact);
    if (stopIfSpent(ball.body, speed, CLASSIC_LAWS)) ball.phase = "stopped";
    this.onImpact?.(ball, impact);
  }
}
