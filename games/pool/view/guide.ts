// The aiming guide: paths read from the very shot that the cue would play.
import type { Vec } from "carom";
import { circlePath } from "../../shared/index.ts";
import { RADIUS } from "../physics/constants.ts";
import { POCKETS } from "../physics/outline.ts";
import { ballAt, type Recording } from "../physics/recording.ts";
import { CUE_BALL } from "../physics/table.ts";
import { firstContact } from "../rules/fouls.ts";
import { distance, dot, toward } from "../vectors.ts";
import { CHALK, trace, YELLOW } from "./paint.ts";

/** Points on a sliding ball's curve, between one event and the next. */
const CURVE_POINTS = 6;

/** A ball's path from one event's time to another's, cut off after `longest` metres. */
function pathOf(shot: Recording, number: number, from: number, to: number, longest = Infinity): Vec[] {
  const points: Vec[] = [];
  shot.keyframes.forEach(({ time, balls }, index) => {
    const ball = balls.get(number);
    const end = shot.keyframes[index + 1]?.time ?? time;
    if (!ball || time < from || time >= to) return;
    const count = ball.phase === "sliding" ? CURVE_POINTS : 1;
    // Just short of the end, where a potted ball is still on the table.
    for (let i = 0; i <= count; i++)
      points.push(ballAt(shot, number, time + (end - time) * (i / count) * 0.9999) ?? ball);
  });
  let left = longest;
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    const share = left / distance(a, b);
    if (share < 1) return [...points.slice(0, i), { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }];
    left -= distance(a, b);
  }
  return points;
}

/** The pocket that a ball sets off most nearly toward. */
export function obviousPocket(shot: Recording, number: number): number {
  const states = shot.keyframes.flatMap(({ balls }) => balls.get(number) ?? []);
  const ball = states.find(({ phase }) => phase !== "resting") ?? states[0];
  const scores = POCKETS.map(({ brink }) =>
    ball.phase === "resting" ? -distance(ball, brink) : dot(toward(ball, brink), { x: ball.vx, y: ball.vy }),
  );
  return scores.indexOf(Math.max(...scores));
}

export function drawGuide(ctx: CanvasRenderingContext2D, pixel: number, shot: Recording, reach: number): void {
  const isFull = reach === Infinity;
  const dotted = (points: readonly Vec[], colour: string): void => {
    ctx.setLineDash([0, 6 * pixel]);
    ctx.strokeStyle = colour;
    ctx.lineWidth = 2.2 * pixel;
    trace(ctx, points);
    ctx.stroke();
    ctx.setLineDash([]);
    ctx.lineWidth = pixel;
  };
  const ring = (at: Vec | undefined): void => {
    if (!at) return;
    circlePath(ctx, at, RADIUS);
    ctx.stroke();
  };

  const contact = firstContact(shot);
  const meeting = (isFull ? contact?.event : shot.events[0])?.time ?? Infinity;
  const approach = pathOf(shot, CUE_BALL, 0, meeting);
  ctx.strokeStyle = CHALK;
  ctx.lineWidth = 1.2 * pixel;
  trace(ctx, approach);
  ctx.stroke();
  ring(approach.at(-1));

  const onward = (number: number, colour: string): void => {
    ctx.globalAlpha = 0.75;
    dotted(pathOf(shot, number, meeting, Infinity, reach), colour);
    ctx.globalAlpha = 0.5;
    if (isFull) ring(shot.layout.get(number));
    ctx.globalAlpha = 1;
  };
  onward(CUE_BALL, CHALK);
  if (contact?.event.time === meeting) onward(contact.ball, YELLOW);
}
