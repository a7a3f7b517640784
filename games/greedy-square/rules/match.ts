import { atan2, type Body, cos, type Snapshot, type Swarm, type SwarmHitEvent, sin, type Vec, World } from "carom";
import { addEnemy, canBear, type Enemy, TRAITS, think } from "./enemies.ts";
import type { EnemyKind, Level } from "./levels.ts";
import { addPlayer, movePlayer } from "./player.ts";
import { CATEGORY, perTick, TICK, unit } from "./stage.ts";
import { addWalls } from "./walls.ts";

export const MODES = ["classic", "relaxed"] as const;
export type Mode = (typeof MODES)[number];

export const LIVES: Readonly<Record<Mode, number>> = { classic: 1, relaxed: 3 };
export const BULLET_RADIUS = 7.5;
const SAFE_TICKS = 60;

export interface Setup {
  readonly level: Level;
  readonly mode: Mode;
  readonly seed: number;
}

/** Something worth a sound or a spark, and where. */
export type Happening = Vec &
  (
    | { readonly type: "shot" | "birth" | "eat"; readonly kind: EnemyKind }
    | { readonly type: "ricochet" | "spent"; readonly normal: Vec }
    | { readonly type: "death"; readonly heading: Vec }
    | { readonly type: "hurt" | "win" }
  );

/** All that the rules keep outside the world. */
interface State {
  tick: number;
  outcome: "won" | "lost" | null;
  lives: number;
  /** Bullets do no harm up to and including this tick. */
  safeUntil: number;
  enemies: Enemy[];
}

export interface SavedMatch {
  readonly world: Snapshot;
  readonly state: State;
}

function copy(state: State): State {
  return { ...state, enemies: state.enemies.map((enemy) => ({ ...enemy })) };
}

/** One go at a level. The same setup and inputs always give the same match. */
export class Match {
  readonly world: World;
  /** Not `alive` once the match is lost. */
  readonly player: Body;
  readonly bullets: Swarm;
  #state: State;
  #happenings: Happening[] = [];

  constructor(readonly setup: Setup) {
    const { level, mode, seed } = setup;
    this.world = new World({ seed, sleep: false });
    addWalls(this.world, level);
    this.player = addPlayer(this.world, level.player);
    const enemies = level.enemies.map((start) => addEnemy(this.world, start));
    this.bullets = this.world.addSwarm({
      radius: BULLET_RADIUS,
      removeOn: CATEGORY.solid | CATEGORY.player,
      bounceOff: CATEGORY.mirror,
    });
    this.#state = { tick: 0, outcome: null, lives: LIVES[mode], safeUntil: 0, enemies };
    this.player.on("begin", ({ b }) => this.#touch(b));
    this.bullets.on("hit", (hit) => this.#bulletHit(hit));
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  /** Runs one tick. Each axis of `input` is from -1 to 1. The stage goes on moving after the outcome. */
  step(input: Vec): readonly Happening[] {
    this.#happenings = [];
    this.#state.tick++;
    const target = this.player.alive ? { x: this.player.x, y: this.player.y } : null;
    const acting = this.#state.enemies.filter((enemy) => think(this.world, enemy, target));
    const stepWorld = (): void => void this.world.step(TICK);
    if (target) {
      for (const enemy of acting) this.#act(enemy, target);
      movePlayer(this.world, this.player, input, stepWorld);
    } else {
      stepWorld();
    }
    return this.#happenings;
  }

  save(): SavedMatch {
    return { world: this.world.snapshot(), state: copy(this.#state) };
  }

  restore(saved: SavedMatch): void {
    this.world.restore(saved.world);
    this.#state = copy(saved.state);
  }

  #act(enemy: Enemy, target: Vec): void {
    const { kind, body } = enemy;
    const { x, y } = body;
    const { volley } = TRAITS[kind];
    if (volley) {
      const aim = atan2(target.y - y, target.x - x);
      const speed = perTick(volley.speed);
      for (const angle of volley.angles) {
        this.bullets.spawn({ x, y, vx: speed * cos(aim + angle), vy: speed * sin(aim + angle) });
      }
      this.#happenings.push({ type: "shot", kind, x, y });
    } else if (canBear(enemy, this.#state.enemies)) {
      this.#state.enemies.push(addEnemy(this.world, { kind: "enemy", x, y }, body));
      this.#happenings.push({ type: "birth", kind, x, y });
    }
  }

  #touch(body: Body): void {
    const state = this.#state;
    const eaten = state.enemies.find((enemy) => enemy.body === body);
    if (!eaten || state.outcome) return;
    this.#happenings.push({ type: "eat", kind: eaten.kind, x: body.x, y: body.y });
    body.remove();
    state.enemies = state.enemies.filter((enemy) => enemy !== eaten);
    if (state.enemies.length > 0) return;
    state.outcome = "won";
    this.bullets.clear();
    this.#happenings.push({ type: "win", x: this.player.x, y: this.player.y });
  }

  #bulletHit({ body, point, normal, removed }: SwarmHitEvent): void {
    const state = this.#state;
    const harmless = body !== this.player || state.outcome !== null || state.tick <= state.safeUntil;
    if (harmless) {
      this.#happenings.push({ type: removed ? "spent" : "ricochet", normal, ...point });
    } else if (--state.lives > 0) {
      state.safeUntil = state.tick + SAFE_TICKS;
      this.#happenings.push({ type: "hurt", ...point });
    } else {
      const { x, y, vx, vy } = this.player;
      state.outcome = "lost";
      this.player.remove();
      this.#happenings.push({ type: "death", heading: unit(vx, vy), x, y });
    }
  }
}
