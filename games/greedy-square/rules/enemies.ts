import { type Body, steer, type Vec, type World } from "carom";
import type { EnemyKind, EnemyStart } from "./levels.ts";
import { CATEGORY, capSpeed, HALF_LIFE, length, perTick, SQUARE, TICK } from "./stage.ts";

interface Traits {
  /** Pixels a tick. */
  readonly speed: number;
  /** Ticks to the first action, and between the later ones. */
  readonly first: number;
  readonly every: number;
  /** The angles of its bullets from the line to the player, and their pixels a tick. A Mother has none. */
  readonly volley: { readonly angles: readonly number[]; readonly speed: number } | null;
}

export const TRAITS: Readonly<Record<EnemyKind, Traits>> = {
  enemy: { speed: 4, first: 91, every: 61, volley: { angles: [0], speed: 6 } },
  trio: { speed: 4, first: 136, every: 91, volley: { angles: [-0.5, 0, 0.5], speed: 6 } },
  slow: { speed: 4, first: 61, every: 41, volley: { angles: [-0.5, 0.5], speed: 1 } },
  mother: { speed: 3, first: 91, every: 91, volley: null },
};

const SIGHT = 625;
const MOST_CHILDREN = 7;
const CHILD_FIRST_WAIT = 31;
const WANDER = perTick(0.1);

export interface Enemy {
  readonly kind: EnemyKind;
  readonly body: Body;
  readonly mother: Body | null;
  /** Ticks to its next action. */
  wait: number;
}

export function addEnemy(world: World, { kind, x, y }: EnemyStart, mother: Body | null = null): Enemy {
  const category = CATEGORY.enemy;
  const body = world.add({ shape: SQUARE, x, y, fixedRotation: true, friction: 0, restitution: 1, category });
  return { kind, body, mother, wait: mother ? CHILD_FIRST_WAIT : TRAITS[kind].first };
}

/** Steers an enemy for one tick and runs its timer. Returns whether it acts now. */
export function think(world: World, enemy: Enemy, player: Vec | null): boolean {
  const { body } = enemy;
  const { speed, first, every, volley } = TRAITS[enemy.kind];
  const maxSpeed = perTick(speed);
  const sees = player !== null && length(player.x - body.x, player.y - body.y) <= SIGHT;
  if (sees) {
    const pull = volley ? maxSpeed : -maxSpeed;
    const desired = { x: Math.sign(player.x - body.x) * pull, y: Math.sign(player.y - body.y) * pull };
    steer(body, desired, { halfLife: volley ? HALF_LIFE.sluggish : HALF_LIFE.nimble }, TICK);
  } else {
    body.vx += (2 * world.random() - 1) * WANDER;
    body.vy += (2 * world.random() - 1) * WANDER;
  }
  capSpeed(body, maxSpeed);

  enemy.wait = sees || !volley ? enemy.wait - 1 : first;
  if (enemy.wait > 0) return false;
  enemy.wait = every;
  return true;
}

export function canBear(mother: Enemy, enemies: readonly Enemy[]): boolean {
  return enemies.filter((enemy) => enemy.mother === mother.body).length < MOST_CHILDREN;
}

/** How far the dark square inside an enemy has grown: 0 until its action is near, 1 on the tick before. */
export function warning(enemy: Enemy, enemies: readonly Enemy[]): number {
  if (enemy.kind === "mother" && !canBear(enemy, enemies)) return 0;
  const ticks = Math.floor(TRAITS[enemy.kind].first / 3);
  return Math.max(0, (ticks + 1 - enemy.wait) / ticks);
}
