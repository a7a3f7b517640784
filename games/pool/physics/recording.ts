// A shot is simulated whole at the stroke, then shown from this record, so every screen sees the same shot.
import type { Vec } from "carom";
import { type Ball, rollGain, type Stroke, sideSpinAfter } from "./ball.ts";
import type { Shot, Table } from "./table.ts";

export interface BallState extends Vec {
  readonly vx: number;
  readonly vy: number;
  /** Angular velocity times the radius, about x, y and z. */
  readonly spin: readonly [number, number, number];
}

/** The balls at one event. Between two keyframes every ball keeps its acceleration. */
interface Keyframe {
  readonly time: number;
  readonly balls: ReadonlyMap<number, BallState & Pick<Ball, "ax" | "ay" | "phase">>;
}

export interface Recording extends Shot {
  readonly duration: number;
  readonly keyframes: readonly Keyframe[];
}

function keyframe({ time, balls }: Table): Keyframe {
  const states = balls.map(({ number, body: { x, y, vx, vy }, spinX, spinY, spinZ, ax, ay, phase }) => {
    return [number, { x, y, vx, vy, spin: [spinX, spinY, spinZ], ax, ay, phase }] as const;
  });
  return { time, balls: new Map(states) };
}

export function record(table: Table, stroke: Stroke): Recording {
  const keyframes = [keyframe(table.strike(stroke))];
  while (table.step()) keyframes.push(keyframe(table));
  return { events: table.events, layout: table.layout, duration: table.time, keyframes };
}

/** One ball at any time since the stroke, or nothing if it is off the table by then. */
export function ballAt({ keyframes }: Recording, number: number, time: number): BallState | undefined {
  const frame = keyframes.findLast((candidate) => candidate.time <= time) ?? keyframes[0];
  const ball = frame.balls.get(number);
  if (!ball) return undefined;
  const t = time - frame.time;
  const { ax, ay, spin } = ball;
  const gain = rollGain(ball.phase) * t;
  return {
    x: ball.x + (ball.vx + (ax * t) / 2) * t,
    y: ball.y + (ball.vy + (ay * t) / 2) * t,
    vx: ball.vx + ax * t,
    vy: ball.vy + ay * t,
    spin: [spin[0] - gain * ay, spin[1] + gain * ax, sideSpinAfter(spin[2], t)],
  };
}
