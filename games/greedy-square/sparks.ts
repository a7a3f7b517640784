import { atan2, type Swarm, type Vec, World } from "carom";
import type { EnemyKind } from "./rules/levels.ts";
import type { Happening } from "./rules/match.ts";
import { perTick, SQUARE_SIZE, STAGE, STILL, TICK } from "./rules/stage.ts";

/** Whose colour a spark has. */
export type Tint = EnemyKind | "player" | "bullet";

/** Square particles of one colour and size, which fade over their lifetime in seconds. */
export interface Shower {
  readonly tint: Tint;
  readonly size: number;
  readonly lifetime: number;
  readonly swarm: Swarm;
}

const FULL_TURN = 2 * Math.PI;
const SHARDS_ACROSS = 5;

/** The particles. They have a world of their own, so they cannot change a match and cost the autopilot nothing. */
export class Sparks {
  readonly showers: Shower[] = [];
  readonly #world = new World();
  /** The 25 squares that the player bursts into. */
  readonly shards = this.#shower("player", 5, 1.6, 0);
  readonly #glints = this.#shower("bullet", 3, 0.3, 6);
  readonly #crumbs: Readonly<Record<EnemyKind | "player", Swarm>> = {
    enemy: this.#crumbsOf("enemy"),
    trio: this.#crumbsOf("trio"),
    slow: this.#crumbsOf("slow"),
    mother: this.#crumbsOf("mother"),
    player: this.#crumbsOf("player"),
  };

  step(happenings: readonly Happening[]): void {
    this.#world.step(TICK);
    for (const happening of happenings) this.#add(happening);
  }

  /** A burst somewhere on the stage, for the ending. */
  firework(): void {
    const colours = Object.values(this.#crumbs);
    const at = { x: this.#world.random() * STAGE.width, y: this.#world.random() * STAGE.height };
    this.#scatter(colours[Math.floor(this.#world.random() * colours.length)], at, STILL, 7);
  }

  clear(): void {
    for (const { swarm } of this.showers) swarm.clear();
  }

  #add(happening: Happening): void {
    const { x, y } = happening;
    switch (happening.type) {
      case "death":
        this.#scatter(this.shards, happening, happening.heading, 2);
        break;
      case "eat":
        this.#scatter(this.#crumbs[happening.kind], happening, STILL, 6);
        break;
      case "birth":
        this.#crumbs.mother.burst({ x, y, count: 10, speed: perTick(5), angle: 0, spread: FULL_TURN });
        break;
      case "hurt":
      case "win":
        this.#crumbs.player.burst({ x, y, count: 20, speed: perTick(8), angle: 0, spread: FULL_TURN });
        break;
      case "ricochet":
      case "spent": {
        const angle = atan2(happening.normal.y, happening.normal.x);
        const count = happening.type === "ricochet" ? 9 : 5;
        this.#glints.burst({ x, y, count, speed: perTick(count / 2), angle, spread: 2.4 });
      }
    }
  }

  /** Breaks a square into a grid of pieces, each moving at `drift` plus up to ±`speed` on each axis, in pixels a tick. */
  #scatter(swarm: Swarm, at: Vec, drift: Vec, speed: number): void {
    const offset = (cell: number): number => ((cell + 0.5) / SHARDS_ACROSS - 0.5) * SQUARE_SIZE;
    const jitter = (): number => (2 * this.#world.random() - 1) * speed;
    for (let piece = 0; piece < SHARDS_ACROSS * SHARDS_ACROSS; piece++) {
      swarm.spawn({
        x: at.x + offset(piece % SHARDS_ACROSS),
        y: at.y + offset(Math.floor(piece / SHARDS_ACROSS)),
        vx: perTick(drift.x + jitter()),
        vy: perTick(drift.y + jitter()),
      });
    }
  }

  #crumbsOf(tint: Tint): Swarm {
    return this.#shower(tint, 8, 0.7, 4);
  }

  #shower(tint: Tint, size: number, lifetime: number, linearDamping: number): Swarm {
    const swarm = this.#world.addSwarm({ radius: size / 2, lifetime, linearDamping });
    this.showers.push({ tint, size, lifetime, swarm });
    return swarm;
  }
}
