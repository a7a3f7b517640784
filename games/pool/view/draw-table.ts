import type { Vec } from "carom";
import { fillCircle } from "../../shared/index.ts";
import { FOOT_SPOT, HEAD_STRING, TABLE_LENGTH, TABLE_WIDTH } from "../physics/constants.ts";
import { CUSHION_DEPTH, CUSHIONS, OUTER_LENGTH, OUTER_WIDTH, POCKETS, type Pocket, RAIL } from "../physics/outline.ts";
import { along } from "../vectors.ts";
import { CHALK, trace } from "./paint.ts";

export const HOLE_RADIUS = 0.056;

const CLOTH = "#1f73a8";
const CUSHION = "#175c8a";
const WOOD = "#3b2620";
const HOLE = "#04090f";

/** The middle of the hole, whose near edge is the brink. */
export const holeOf = ({ brink, inward }: Pocket): Vec => along(brink, inward, HOLE_RADIUS);

function fillCentred(ctx: CanvasRenderingContext2D, length: number, width: number, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fillRect(-length / 2, -width / 2, length, width);
}

function drawDiamonds(ctx: CanvasRenderingContext2D): void {
  const out = CUSHION_DEPTH + RAIL / 2;
  const places = [-1, 1].flatMap((side) => [
    ...[-3, -2, -1, 1, 2, 3].map((i) => ({ x: (i * TABLE_LENGTH) / 8, y: side * (TABLE_WIDTH / 2 + out) })),
    ...[-1, 0, 1].map((i) => ({ x: side * (TABLE_LENGTH / 2 + out), y: (i * TABLE_WIDTH) / 4 })),
  ]);
  const size = 0.011;
  ctx.fillStyle = CHALK;
  for (const { x, y } of places) {
    trace(ctx, [
      { x: x - size, y },
      { x, y: y - size },
      { x: x + size, y },
      { x, y: y + size },
    ]);
    ctx.fill();
  }
}

export function drawTable(ctx: CanvasRenderingContext2D, pixel: number): void {
  // Larger than the stage, which may be a pixel out of shape.
  fillCentred(ctx, 2 * OUTER_LENGTH, 2 * OUTER_WIDTH, WOOD);
  fillCentred(ctx, TABLE_LENGTH + 2 * CUSHION_DEPTH, TABLE_WIDTH + 2 * CUSHION_DEPTH, CLOTH);
  drawDiamonds(ctx);

  ctx.fillStyle = `${CHALK}30`;
  ctx.fillRect(HEAD_STRING - pixel / 2, -TABLE_WIDTH / 2, pixel, TABLE_WIDTH);
  fillCircle(ctx, FOOT_SPOT, 0.006, `${CHALK}60`);

  for (const pocket of POCKETS) fillCircle(ctx, holeOf(pocket), HOLE_RADIUS, HOLE);
  ctx.fillStyle = CUSHION;
  for (const corners of CUSHIONS) {
    trace(ctx, corners);
    ctx.fill();
  }
}
