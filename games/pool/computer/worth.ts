import { type Match, type Player, targets } from "../rules/match.ts";
import { potsFrom } from "./pots.ts";

/** Positions are judged for a fair arm, so that even a very steady player prefers an easy next shot. */
const FAIR_AIM_ERROR = 0.005;
const WIN = 3;
const BALL_IN_HAND = 1.5;
/** The worth of being at the table with no pot on. */
const TURN = 0.2;

/** How good the table looks for the player who is at it, from 0 to about 1. */
export function prospects(match: Match): number {
  const [best, second] = potsFrom(match.layout, targets(match), FAIR_AIM_ERROR);
  return 0.85 * (best?.chance ?? 0) + 0.15 * (second?.chance ?? 0);
}

/** How good a match is for `player`. One measure gives both position play and safety play. */
export function worth(match: Match, player: Player): number {
  if (match.winner !== null) return match.winner === player ? WIN : -WIN;
  const toMover = match.ballInHand ? BALL_IN_HAND : TURN + prospects(match);
  return match.player === player ? toMover : -toMover;
}
