// A shot is simulated whole at the stroke, then shown from this record, so every screen sees the same shot.
import type { Body, Vec } from "carom";
import { type Ball, rollGain, type Stroke, sideSpinAfter } from "./ball.ts";
import type { Shot, Table } from "./table.ts";

export interface BallState extends Vec {
  /** Angular velocity times the radius, about x, y and z. */
  readonly spin: readonly [number, number, number];
}

/** The balls at one event. Between two keyframes every ball keeps its acceleration. */
interface Keyframe {
  readonly time: number;
  readonly balls: ReadonlyMap<number, BallState & Pick<Body, "vx" | "vy"> & Pick<Ball, "ax" | "ay" | "phase">>;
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
  const index = Math.max(
    0,
    keyframes.findLastIndex((candidate) => candidate.time <= time),
  );
  const [frame, next] = [keyframes[index], keyframes.at(index + 1)];
  const ball = frame.balls.get(number);
  if (!ball) return undefined;
  const t = time - frame.time;
  const { x, y, vx, vy, ax, ay, spin } = ball;
  // The curve is drawn through the next keyframe, since a cushion or a ball may have borne some of the cloth's pull.
  const span = (next?.time ?? Infinity) - frame.time;
  const end = next?.balls.get(number);
  const bendX = end ? (end.x - x - vx * span) / (span * span) : ax / 2;
  const bendY = end ? (end.y - y - vy * span) / (span * span) : ay / 2;
  const gain = rollGain(ball.phase) * t;
  return {
    x: x + (vx + bendX * t) * t,
    y: y + (vy + bendY * t) * t,
    spin: [spin[0] - gain * ay, spin[1] + gain * ax, sideSpinAfter(spin[2], t)],
  };
}
