// One frame: the table, its marks, the balls and the cue.
import type { Vec } from "carom";
import type { Camera } from "carom/canvas";
import { reducedMotion } from "../../shared/index.ts";
import { CUE_BALL } from "../physics/table.ts";
import type { BallPainter } from "./draw-balls.ts";
import { drawCue } from "./draw-cue.ts";
import { markHand, markPockets, markTargets } from "./draw-marks.ts";
import { drawTable } from "./draw-table.ts";
import { drawGuide } from "./guide.ts";
import { SWING_TIME } from "./playback.ts";
import type { Session } from "./session.ts";
import { settings } from "./settings.ts";

/** Metres of each path that a guide shows after the first hit. */
const GUIDE_REACH = { full: Infinity, short: 0.16 };
const CUE_FADE_TIME = 0.35;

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
