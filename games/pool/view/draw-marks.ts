// The marks on the cloth that tell the player what to do.
import type { Vec } from "carom";
import { circlePath, theme } from "../../shared/index.ts";
import { HEAD_STRING, RADIUS, TABLE_LENGTH, TABLE_WIDTH } from "../physics/constants.ts";
import { POCKETS } from "../physics/outline.ts";
import { type Match, mayMove, targets } from "../rules/match.ts";
import { along, distance, heading } from "../vectors.ts";
import { HOLE_RADIUS, holeOf } from "./draw-table.ts";
import { CHALK, label, YELLOW } from "./paint.ts";

export const POCKET_LETTERS = "ABCDEF";

/** Rings and names the balls that may be hit first, since a ball's own number may be small or turned away. */
export function markTargets(ctx: CanvasRenderingContext2D, pixel: number, match: Match): void {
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

export function markHand(ctx: CanvasRenderingContext2D, pixel: number, match: Match, held: number): void {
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

export function markPockets(ctx: CanvasRenderingContext2D, pixel: number, called: number): void {
  POCKETS.forEach((pocket, i) => {
    label(ctx, POCKET_LETTERS[i], holeOf(pocket), i === called ? YELLOW : theme.dim);
  });
  ctx.strokeStyle = YELLOW;
  ctx.lineWidth = 2 * pixel;
  circlePath(ctx, holeOf(POCKETS[called]), HOLE_RADIUS - pixel);
  ctx.stroke();
}
