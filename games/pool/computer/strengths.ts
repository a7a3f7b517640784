import type { Vec } from "carom";
import type { Stroke } from "../physics/ball.ts";
import { MAX_SPEED, MAX_TIP_OFFSET } from "../physics/constants.ts";
import { bell, type Random } from "../random.ts";
import { length } from "../vectors.ts";

/** How steady a player's arm is, and how much they consider. Errors are standard deviations. */
export interface Strength {
  readonly name: string;
  /** Radians. */
  readonly aimError: number;
  /** As a share of the speed. */
  readonly speedError: number;
  /** Radii. */
  readonly tipError: number;
  readonly breakSpeed: number;
  /** How many of the easiest pots are tried, each at every one of `speeds` and `tips`. */
  readonly pots: number;
  readonly speeds: readonly number[];
  readonly tips: readonly Vec[];
  /** How many of the best strokes are rehearsed with an unsteady arm, and how often each. */
  readonly finalists: number;
  readonly rehearsals: number;
}

export const CENTRE = { x: 0, y: 0 };
const FOLLOW = { x: 0, y: 0.4 };
const DRAW = { x: 0, y: -0.45 };
const LEFT = { x: -0.35, y: 0.1 };
const RIGHT = { x: 0.35, y: 0.1 };

export const STRENGTHS = {
  novice: {
    name: "Novice",
    aimError: 0.014,
    speedError: 0.15,
    tipError: 0.08,
    breakSpeed: 10,
    pots: 2,
    speeds: [1.4, 2.6],
    tips: [CENTRE],
    finalists: 2,
    rehearsals: 2,
  },
  regular: {
    name: "Regular",
    aimError: 0.0055,
    speedError: 0.07,
    tipError: 0.04,
    breakSpeed: 11,
    pots: 3,
    speeds: [1, 1.7, 2.8],
    tips: [CENTRE, FOLLOW, DRAW],
    finalists: 5,
    rehearsals: 5,
  },
  shark: {
    name: "Shark",
    aimError: 0.0012,
    speedError: 0.025,
    tipError: 0.015,
    breakSpeed: 11.5,
    pots: 4,
    speeds: [0.8, 1.2, 1.8, 2.6, 3.8],
    tips: [CENTRE, FOLLOW, DRAW, LEFT, RIGHT],
    finalists: 8,
    rehearsals: 7,
  },
} as const satisfies Record<string, Strength>;

export type Level = keyof typeof STRENGTHS;

/** Brings a tip position back to where a cue can strike. */
export function limitTip({ x, y }: Vec): Vec {
  const scale = Math.min(1, MAX_TIP_OFFSET / length(x, y));
  return { x: x * scale, y: y * scale };
}

/** The stroke that the arm delivers when the mind intends `stroke`. It is the only way that the computer errs. */
export function deliver({ angle, speed, tip }: Stroke, strength: Strength, random: Random): Stroke {
  return {
    angle: angle + strength.aimError * bell(random),
    speed: Math.min(MAX_SPEED, speed * (1 + strength.speedError * bell(random))),
    tip: limitTip({ x: tip.x + strength.tipError * bell(random), y: tip.y + strength.tipError * bell(random) }),
  };
}
