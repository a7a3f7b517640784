// What Classic and the Lab share. Pixels and seconds, y down.
import type { Body, World } from "carom";
import type { Laws } from "./closed-form.ts";

export const CLASSIC_LAWS: Laws = { gravity: 200, loss: 0.25, restSpeed: 60 };

const COLORS = ["red", "violet", "green"] as const;

export interface Look {
  readonly radius: number;
  readonly color: (typeof COLORS)[number];
}

/** Collision categories. */
export const ROOM = 1;
export const BALL = 2;

export function randomColor<Data>(world: World<Data>): Look["color"] {
  return COLORS[Math.floor(world.random() * COLORS.length)];
}

/** A whole number from 15 to 34. */
export function randomSpeed<Data>(world: World<Data>): number {
  return 15 + Math.floor(world.random() * 20);
}

/** Makes the world and its balls obey the laws. */
export function applyLaws<Data>(world: World<Data>, balls: Body<Data>[], { gravity, loss, restSpeed }: Laws): void {
  world.gravity = { x: 0, y: gravity };
  world.minBounceSpeed = restSpeed;
  for (const ball of balls) {
    ball.restitution = 1 - loss;
    ball.bounceDrag = loss;
    ball.friction = 0;
  }
}

/** For a ball that has hit the ground. The engine drops a slow rebound; the game then ends the slide too. */
export function stopIfSpent<Data>(ball: Body<Data>, speed: number, { loss, restSpeed }: Laws): boolean {
  const spent = speed * (1 - loss) < restSpeed || loss === 1;
  if (spent) ball.vx = 0;
  return spent;
}
