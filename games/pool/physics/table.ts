// Plays shots. The engine finds every hit; the table steps it from one event to the next, so no frame rate is involved.
import { atan2, box, circle, type HitEvent, polygon, type Snapshot, type Vec, World } from "carom";
import { along } from "../vectors.ts";
import { Ball, type Stroke } from "./ball.ts";
import { type BallMaterial, MASS, RADIUS, RESIN } from "./constants.ts";
import { rubBalls, rubCushion } from "./impacts.ts";
import { CUSHION_DEPTH, CUSHIONS, POCKETS } from "./outline.ts";

export const CUE_BALL = 0;

/** Seconds. While spin presses a ball against something its phase has no closed form, and is followed in such steps. */
const PRESSED_STEP = 1 / 500;

/** Seconds. The engine turns a rebound that would not last one of its usual steps into a lasting contact. */
const BRIEFEST_BOUNCE = 1e-4;

/** Where the balls on the table lie, by number. */
export type Layout = ReadonlyMap<number, Vec>;

export type ShotEvent = { readonly time: number; readonly ball: number; readonly impulse: number } & (
  | { readonly type: "ball"; readonly other: number }
  | { readonly type: "cushion" }
  | { readonly type: "pocket"; readonly pocket: number }
);

export interface Shot {
  readonly events: readonly ShotEvent[];
  /** Where the balls came to rest. */
  readonly layout: Layout;
}

type Part = Ball | "cushion" | { readonly pocket: number };

const BALL_SHAPE = circle(RADIUS);

export class Table {
  /** The balls that are on the table now. */
  balls: readonly Ball[] = [];
  /** What has happened since the last stroke, in order. */
  events: ShotEvent[] = [];

  private readonly world = new World<Part>({ sleep: false, stepRate: 1 / BRIEFEST_BOUNCE });
  private readonly bare: Snapshot;
  private arranged: { readonly snapshot: Snapshot; readonly balls: readonly Ball[] };
  private readonly hits: HitEvent<Part>[] = [];

  constructor(private readonly material: BallMaterial = RESIN) {
    const { world } = this;
    for (const corners of CUSHIONS)
      world.add({ type: "static", shape: polygon(corners), friction: 0, data: "cushion" });
    // A wall one radius past the brink is hit at the very instant that a ball's centre leaves the slate.
    POCKETS.forEach(({ brink, inward, width }, pocket) => {
      const centre = along(brink, inward, RADIUS + CUSHION_DEPTH / 2);
      const angle = atan2(inward.y, inward.x);
      world.add({ type: "static", shape: box(CUSHION_DEPTH, width), ...centre, angle, friction: 0, data: { pocket } });
    });
    world.on("hit", (hit) => this.hits.push(hit));
    this.bare = world.snapshot();
    this.arranged = { snapshot: this.bare, balls: [] };
  }

  /** Seconds since the last stroke. */
  get time(): number {
    return this.world.time;
  }

  get layout(): Layout {
    return new Map(this.balls.map(({ number, body }) => [number, { x: body.x, y: body.y }]));
  }

  /** Sets out the balls. Every stroke starts from this layout, until the next call. */
  arrange(layout: Layout): this {
    const { world, material } = this;
    world.restore(this.bare);
    this.balls = Array.from(layout, ([number, { x, y }]) => {
      const body = world.add({ shape: BALL_SHAPE, x, y, mass: MASS, friction: 0, restitution: material.restitution });
      const ball = new Ball(number, body);
      body.data = ball;
      return ball;
    });
    this.arranged = { snapshot: world.snapshot(), balls: this.balls };
    return this;
  }

  /** Rewinds to the arranged layout and strikes the cue ball. */
  strike(stroke: Stroke): this {
    this.world.restore(this.arranged.snapshot);
    this.balls = this.arranged.balls;
    this.events = [];
    for (const ball of this.balls) ball.stopSpinning();
    this.ball(CUE_BALL).strike(stroke);
    for (const ball of this.balls) ball.findPhase();
    return this;
  }

  ball(number: number): Ball {
    const found = this.balls.find((ball) => ball.number === number);
    if (!found) throw new Error(`Ball ${number} is not on the table`);
    return found;
  }

  /** Runs to the next hit or change of phase. Returns false, having done nothing, once every ball is at rest. */
  step(): boolean {
    const seconds = this.nextStep();
    if (seconds === Infinity) return false;
    for (const ball of this.balls) ball.applyCloth(seconds);
    const elapsed = this.world.step(seconds, { untilHit: true });
    for (const ball of this.balls) ball.advanceSpin(elapsed);
    for (const hit of this.hits.splice(0)) this.resolve(hit);
    for (const ball of this.balls) ball.findPhase();
    return true;
  }

  /** Plays a stroke to rest. */
  play(stroke: Stroke): Shot {
    this.strike(stroke);
    while (this.step());
    return { events: this.events, layout: this.layout };
  }

  private nextStep(): number {
    let soonest = Infinity;
    for (const { phase, phaseLeft, body } of this.balls) {
      if (phase === "resting") continue;
      // Rolling only slows a ball along its path, which cannot press it into a cushion.
      if (body.contacts().some((other) => phase === "sliding" || other.body.data !== "cushion")) return PRESSED_STEP;
      soonest = Math.min(soonest, phaseLeft);
    }
    return soonest;
  }

  private resolve({ a, b, normal, impulse, speed, time }: HitEvent<Part>): void {
    if (!a.alive || !b.alive) return;
    const ballIsA = a.data instanceof Ball;
    const [ball, other] = (ballIsA ? [a.data, b.data] : [b.data, a.data]) as [Ball, Part];
    const outward = ballIsA ? normal : { x: -normal.x, y: -normal.y };
    if (other instanceof Ball) {
      rubBalls(ball, other, outward, impulse, this.material);
      this.events.push({ type: "ball", time, impulse, ball: ball.number, other: other.number });
    } else if (other === "cushion") {
      rubCushion(ball, outward, speed);
      this.events.push({ type: "cushion", time, impulse, ball: ball.number });
    } else {
      ball.body.remove();
      this.balls = this.balls.filter((kept) => kept !== ball);
      this.events.push({ type: "pocket", time, impulse, ball: ball.number, pocket: other.pocket });
    }
  }
}
