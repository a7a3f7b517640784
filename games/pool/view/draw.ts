// One frame: the table, the marks that tell the player what to do, the balls and the cue.
import type { Vec } from "carom";
import type { Camera } from "carom/canvas";
import { reducedMotion, theme } from "../../shared/index.ts";
import type { Stroke } from "../physics/ball.ts";
import { HEAD_STRING, RADIUS, TABLE_LENGTH, TABLE_WIDTH } from "../physics/constants.ts";
import { POCKETS } from "../physics/outline.ts";
import { CUE_BALL } from "../physics/table.ts";
import { type Match, mayMove, targets } from "../rules/match.ts";
import { along, distance, heading } from "../vectors.ts";
import { powerFor } from "./cue.ts";
import type { BallPainter } from "./draw-balls.ts";
import { drawTable, HOLE_RADIUS, holeOf } from "./draw-table.ts";
import { drawGuide } from "./guide.ts";
import { CHALK, circlePath, label, trace, YELLOW } from "./paint.ts";
import { SWING_TIME } from "./playback.ts";
import type { Session } from "./session.ts";
import { settings } from "./settings.ts";

export const POCKET_LETTERS = "ABCDEF";
export const CUE_LENGTH = 1.3;
/** Metres that the cue is drawn back at full power. */
export const BACKSWING = 0.25;
/** Metres of each path that a guide shows after the first hit. */
const GUIDE_REACH = { full: Infinity, short: 0.16 };
const CUE_FADE_TIME = 0.35;
/** From the tip: where each part of the cue ends, in metres, and its colour. */
const CUE_PARTS = [
  [0.008, theme.blue],
  [0.03, CHALK],
  [0.74, "#e6c48e"],
  [0.755, CHALK],
  [CUE_LENGTH, "#1b1412"],
] as const;

/** `swung` runs from 0, drawn back, to 1, on the ball. */
function drawCue(ctx: CanvasRenderingContext2D, ball: Vec, { angle, speed, tip }: Stroke, swung: number): void {
  const halfWidth = (back: number): number => 0.0065 + (0.009 * back) / CUE_LENGTH;
  ctx.save();
  ctx.translate(ball.x, ball.y);
  ctx.rotate(angle + Math.PI);
  ctx.translate(RADIUS + (0.01 + BACKSWING * powerFor(speed)) * (1 - swung), tip.x * RADIUS);
  let start = 0;
  for (const [end, colour] of CUE_PARTS) {
    ctx.fillStyle = colour;
    const side = [start, end].map((x) => ({ x, y: halfWidth(x) }));
    trace(ctx, [...side, ...side.toReversed().map(({ x, y }) => ({ x, y: -y }))]);
    ctx.fill();
    start = end;
  }
  ctx.restore();
}

/** Rings and names the balls that may be hit first, since a ball's own number may be small or turned away. */
function markTargets(ctx: CanvasRenderingContext2D, pixel: number, match: Match): void {
  if (match.breaking || match.game === "practice") return;
  const legal = targets(match);
  const isOpen = match.game === "eight" && match.solids === null;
  ctx.strokeStyle = `${CHALK}b0`;
  ctx.lineWidth = pixel;
  for (const number of isOpen ? [] : legal) {
    circlePath(ctx, match.layout.get(number) as Vec, RADIUS + 3 * pixel);
    ctx.stroke();
  }
  const taken = [...match.layout.values()];
  const gap = RADIUS + 11 * pixel;
  for (const number of new Set([...legal, match.game === "nine" ? 9 : 8])) {
    const ball = match.layout.get(number) as Vec;
    const sides = [1, 3, 0, 2].map((quarter) => along(ball, heading((quarter * Math.PI) / 2), gap));
    const at = sides.find((side) => taken.every((other) => distance(side, other) > 0.95 * gap));
    if (!at) continue;
    taken.push(at);
    label(ctx, String(number), at, CHALK);
  }
}

function markHand(ctx: CanvasRenderingContext2D, pixel: number, match: Match, held: number): void {
  const at = match.layout.get(held);
  if (!at || !mayMove(match, held)) return;
  if (match.breaking) {
    ctx.fillStyle = `${CHALK}12`;
    ctx.fillRect(-TABLE_LENGTH / 2, -TABLE_WIDTH / 2, TABLE_LENGTH / 2 + HEAD_STRING, TABLE_WIDTH);
  }
  ctx.strokeStyle = YELLOW;
  ctx.lineWidth = 1.5 * pixel;
  ctx.setLineDash([3 * pixel, 5 * pixel]);
  circlePath(ctx, at, RADIUS + 9 * pixel);
  ctx.stroke();
  ctx.setLineDash([]);
}

function markPockets(ctx: CanvasRenderingContext2D, pixel: number, called: number): void {
  POCKETS.forEach((pocket, i) => {
    label(ctx, POCKET_LETTERS[i], holeOf(pocket), i === called ? YELLOW : theme.dim);
  });
  ctx.strokeStyle = YELLOW;
  ctx.lineWidth = 2 * pixel;
  circlePath(ctx, holeOf(POCKETS[called]), HOLE_RADIUS - pixel);
  ctx.stroke();
}

export function draw(camera: Camera, session: Session, balls: BallPainter): void {
  const ctx = camera.begin();
  const { pixel } = camera;
  const match = session.match.value;
  const activity = session.activity.value;
  const playback = activity.kind === "rolling" ? activity.playback : undefined;
  const { pocket } = session.call.value;
  ctx.lineCap = ctx.lineJoin = "round";

  drawTable(ctx, pixel);
  if (pocket !== undefined) markPockets(ctx, pixel, pocket);
  if (session.isAiming) {
    const { guide } = settings.value;
    markHand(ctx, pixel, match, session.held.value);
    // What follows a break changes with every hair of aim, and would only flicker.
    if (guide !== "off") drawGuide(ctx, pixel, session.prediction.value, match.breaking ? 0 : GUIDE_REACH[guide]);
    markTargets(ctx, pixel, match);
  }
  balls.draw(ctx, pixel, match.layout, playback);

  const cueBall = match.layout.get(CUE_BALL) as Vec;
  if (playback) {
    const fade = reducedMotion.value ? Number(playback.time > 0) : playback.time / CUE_FADE_TIME;
    ctx.globalAlpha = Math.max(0, 1 - fade);
    drawCue(ctx, cueBall, playback.stroke, Math.min(1, 1 + playback.time / SWING_TIME));
    ctx.globalAlpha = 1;
  } else if (activity.kind !== "over") drawCue(ctx, cueBall, session.cue.stroke.value, 0);
}
