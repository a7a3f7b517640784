import { type Body, box, steer, type Vec, type World } from "carom";
import { CATEGORY, capSpeed, HALF_LIFE, perTick, SQUARE, SQUARE_SIZE, TICK, WALLS } from "./stage.ts";
import { squareFits } from "./walls.ts";

export const TOP_SPEED = perTick(7);
const HANDLING = { halfLife: HALF_LIFE.nimble };

/** A corner is rounded this many pixels a tick, if that clears it within `EASE_TICKS`. */
const EASE_STEP = 4;
const EASE_TICKS = 4;
const EASE_SPEED = perTick(EASE_STEP);
/** What is left for going forward, so that the top speed holds while easing. */
const SPEED_WHILE_EASING = Math.sqrt(TOP_SPEED * TOP_SPEED - EASE_SPEED * EASE_SPEED);
/** A stick is never held quite straight: less than this share sideways is not steering. */
const STRAIGHT = 0.3;

/** Enemies pass into the player and are eaten, so they meet a sensor and not the solid square. */
const MOUTH = box(SQUARE_SIZE, SQUARE_SIZE, { sensor: true, mask: CATEGORY.enemy });

export function addPlayer(world: World, { x, y }: Vec): Body {
  const shape = [SQUARE, MOUTH];
  return world.add({ shape, x, y, fixedRotation: true, friction: 0, category: CATEGORY.player, mask: WALLS });
}

/** Steers for one tick, each axis of `input` from -1 to 1, and has `step` move the world. */
export function movePlayer(world: World, player: Body, input: Vec, step: () => void): void {
  steer(player, { x: input.x * TOP_SPEED, y: input.y * TOP_SPEED }, HANDLING, TICK);
  capSpeed(player, TOP_SPEED);
  const eased = easeRoundCorner(world, player, input);
  step();
  // The nudge is a sidestep, which leaves no drift behind.
  if (eased && player.alive) player[eased] = 0;
}

/** If the player heads straight for a corner that it would barely clip, nudges it aside and names the velocity set. */
function easeRoundCorner(world: World, player: Body, input: Vec): "vx" | "vy" | null {
  const level = Math.abs(input.x) > Math.abs(input.y);
  const [push, sideways] = level ? [input.x, input.y] : [input.y, input.x];
  const [forward, aside] = level ? (["vx", "vy"] as const) : (["vy", "vx"] as const);
  if (Math.abs(sideways) >= STRAIGHT * Math.abs(push) || push * player[forward] <= 0) return null;
  if (Math.abs(player[aside]) >= EASE_SPEED) return null;

  const ahead = Math.sign(push) * 2 + player[forward] * TICK * EASE_TICKS;
  const fitsAt = (shift: number): boolean =>
    squareFits(world, { x: player.x + (level ? ahead : shift), y: player.y + (level ? shift : ahead) });
  if (fitsAt(0)) return null;
  for (let ticks = 1; ticks <= EASE_TICKS; ticks++) {
    const side = [-1, 1].find((sign) => fitsAt(sign * ticks * EASE_STEP));
    if (side === undefined) continue;
    player[aside] = side * EASE_SPEED;
    player[forward] = Math.sign(push) * Math.min(Math.abs(player[forward]), SPEED_WHILE_EASING);
    return aside;
  }
  return null;
}
