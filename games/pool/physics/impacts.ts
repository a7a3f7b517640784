// What spin adds to a hit. The engine has already bounced the bodies along the normal, without friction. Each change
// here opposes a motion that the balls have now, and at most stops it, so no order of hits can add energy.
import type { Vec } from "carom";
import { length } from "../vectors.ts";
import type { Ball } from "./ball.ts";
import { type BallMaterial, CUSHION_FRICTION, CUSHION_RESTITUTION, MASS, NOSE_HEIGHT, SPIN_GAIN } from "./constants.ts";

// The nose meets the ball above its equator, at the latitude with this sine and cosine.
const NOSE_SIN = 2 * NOSE_HEIGHT - 1;
const NOSE_COS = Math.sqrt(1 - NOSE_SIN * NOSE_SIN);

/** Adds velocity along the normal `n` and along the tangent, which is `n` turned left. */
function push({ body }: Ball, n: Vec, normal: number, tangent: number): void {
  body.vx += normal * n.x - tangent * n.y;
  body.vy += normal * n.y + tangent * n.x;
}

/** Adds the spin of a surface impulse, given by its moments about the normal, the tangent and the vertical. */
function twist(ball: Ball, n: Vec, normal: number, tangent: number, vertical: number): void {
  ball.spinX += SPIN_GAIN * (normal * n.x - tangent * n.y);
  ball.spinY += SPIN_GAIN * (normal * n.y + tangent * n.x);
  ball.spinZ += SPIN_GAIN * vertical;
}

const onNormal = (n: Vec, x: number, y: number): number => x * n.x + y * n.y;
const onTangent = (n: Vec, x: number, y: number): number => y * n.x - x * n.y;

/** Throw, and the spin that one ball hands to another. `n` points from `a` to `b`. */
export function rubBalls(a: Ball, b: Ball, n: Vec, impulse: number, material: BallMaterial): void {
  const sideways = onTangent(n, a.body.vx - b.body.vx, a.body.vy - b.body.vy) + a.spinZ + b.spinZ;
  const downward = onTangent(n, a.spinX + b.spinX, a.spinY + b.spinY);
  const slip = length(sideways, downward);
  if (slip === 0) return;
  const grip = Math.min(1 / (2 + 2 * SPIN_GAIN), (material.friction(slip) * impulse) / (MASS * slip));
  push(a, n, 0, -grip * sideways);
  push(b, n, 0, grip * sideways);
  twist(a, n, 0, -grip * downward, -grip * sideways);
  twist(b, n, 0, -grip * downward, -grip * sideways);
}

/** The rebound from a cushion that the ball met at `speed`. `n` points from the ball to the cushion. */
export function rubCushion(ball: Ball, n: Vec, speed: number): void {
  const { vx, vy, restitution } = ball.body;
  // A pair takes the larger restitution, which is the ball's; the cushion takes back the difference.
  const leaving = Math.max(0, -onNormal(n, vx, vy));
  const excess = Math.min(leaving, (restitution - CUSHION_RESTITUTION) * speed);

  const sideways = onTangent(n, vx, vy) + NOSE_COS * ball.spinZ - NOSE_SIN * onNormal(n, ball.spinX, ball.spinY);
  const downward = onTangent(n, ball.spinX, ball.spinY);
  const slip = length(sideways, downward);
  const pressure = ((1 + CUSHION_RESTITUTION) * speed) / NOSE_COS;
  const grip = slip === 0 ? 0 : Math.min(1 / (1 + SPIN_GAIN), (CUSHION_FRICTION * pressure) / slip);
  push(ball, n, excess, -grip * sideways);
  twist(ball, n, NOSE_SIN * grip * sideways, -grip * downward, -NOSE_COS * grip * sideways);
}
