// A player's eye: which pots are on, and how hard each looks. It only suggests; the simulation decides.
import type { Vec } from "carom";
import { DIAMETER, RADIUS } from "../physics/constants.ts";
import { POCKETS } from "../physics/outline.ts";
import { CUE_BALL, type Layout } from "../physics/table.ts";
import { along, between, cross, distance, dot, toward } from "../vectors.ts";

/** The cosine of the thinnest cut worth trying, and of the most oblique way into a pocket. */
const THINNEST_CUT = 0.2;
const MOST_OBLIQUE = 0.5;
/** Radians of error that throw adds to any pot, however short. */
const THROW_ERROR = 0.008;

/** A clear line from a ball into a pocket. */
export interface Line {
  readonly ball: number;
  readonly pocket: number;
  /** The way that the ball must go. */
  readonly way: Vec;
  /** Where the cue ball's centre must be at contact. */
  readonly ghost: Vec;
  /** Radians by which the ball may stray and still drop. */
  readonly margin: number;
}

export interface PotChance extends Line {
  readonly chance: number;
}

/** Whether a ball could travel from `from` to `to` without meeting any but `struck` and the cue ball. */
function isClear(layout: Layout, from: Vec, to: Vec, struck: number): boolean {
  const way = toward(from, to);
  const span = distance(from, to);
  for (const [number, at] of layout) {
    if (number === CUE_BALL || number === struck) continue;
    const offset = between(from, at);
    const ahead = dot(offset, way);
    if (ahead > 0 && (ahead < span ? Math.abs(cross(way, offset)) : distance(at, to)) < DIAMETER) return false;
  }
  return true;
}

export function linesOf(layout: Layout, balls: readonly number[]): Line[] {
  const lines: Line[] = [];
  for (const [ball, at] of layout) {
    if (!balls.includes(ball)) continue;
    POCKETS.forEach(({ mouth, brink, inward, width }, pocket) => {
      // From the jaws, the middle of the mouth lies beside or behind the ball.
      const aim = distance(at, mouth) < DIAMETER ? along(brink, inward, RADIUS) : mouth;
      const way = toward(at, aim);
      const squareness = dot(way, inward);
      if (squareness < MOST_OBLIQUE || !isClear(layout, at, aim, ball)) return;
      const margin = (width * squareness - DIAMETER) / 2 / distance(at, aim);
      lines.push({ ball, pocket, way, ghost: along(at, way, -DIAMETER), margin });
    });
  }
  return lines;
}

/** Roughly how often a player with this `aimError` makes the pot, with the cue ball at `cue`. */
export function chanceFrom(layout: Layout, cue: Vec, { ball, way, ghost, margin }: Line, aimError: number): number {
  const fullness = dot(toward(cue, ghost), way);
  if (!(fullness > THINNEST_CUT) || !isClear(layout, cue, ghost, ball)) return 0;
  const stray = (THROW_ERROR + (aimError * distance(cue, ghost)) / DIAMETER) / fullness;
  return margin / Math.sqrt(margin * margin + stray * stray);
}

/** The pots that are on, easiest first. */
export function potsFrom(layout: Layout, balls: readonly number[], aimError: number): PotChance[] {
  const cue = layout.get(CUE_BALL) as Vec;
  return linesOf(layout, balls)
    .map((line) => ({ ...line, chance: chanceFrom(layout, cue, line, aimError) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}
