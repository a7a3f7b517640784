// A match is plain data that never changes: each shot gives a new one. That is all that undo and the search need.
import type { Vec } from "carom";
import { HEAD_STRING } from "../physics/constants.ts";
import { CUE_BALL, type Layout } from "../physics/table.ts";
import type { Random } from "../random.ts";
import { diamond, hasRoom, objectBalls, SOLIDS, STRIPES, triangle, withBall } from "./layout.ts";

export type Game = "eight" | "nine" | "practice";
export type Player = 0 | 1;
export type Group = "solids" | "stripes";

export interface Match {
  readonly game: Game;
  readonly names: readonly [string, string];
  readonly layout: Layout;
  /** Who is at the table. */
  readonly player: Player;
  readonly breaking: boolean;
  readonly ballInHand: boolean;
  /** 8-ball: who has the solids, or null while the table is open. */
  readonly solids: Player | null;
  /** 9-ball: each player's fouls in a row. */
  readonly fouls: readonly [number, number];
  /** 9-ball: "allowed" just after the break; "played" while the next player may hand the shot back. */
  readonly pushOut: "allowed" | "played" | null;
  readonly winner: Player | null;
  /** What just happened, in plain words. */
  readonly news: string;
}

/** What a player says before a stroke. */
export interface Call {
  /** The pocket for the 8. */
  readonly pocket?: number;
  readonly pushOut?: boolean;
}

export const opponent = (player: Player): Player => (player === 0 ? 1 : 0);

export function newMatch(game: Game, names: Match["names"], breaker: Player, random: Random): Match {
  return {
    game,
    names,
    layout: game === "nine" ? diamond(random) : triangle(random),
    player: breaker,
    breaking: game !== "practice",
    ballInHand: true,
    solids: null,
    fouls: [0, 0],
    pushOut: null,
    winner: null,
    news: game === "practice" ? "Move any ball, and shoot as you please." : `${names[breaker]} to break.`,
  };
}

export function groupOf({ solids }: Match, player: Player): Group | null {
  if (solids === null) return null;
  return solids === player ? "solids" : "stripes";
}

export const ballsOf = (group: Group): readonly number[] => (group === "solids" ? SOLIDS : STRIPES);

/** The balls that the player at the table may hit first. */
export function targets(match: Match): number[] {
  const balls = objectBalls(match.layout);
  if (match.game === "nine") return [Math.min(...balls)];
  if (match.game === "practice" || match.breaking) return balls;
  const group = groupOf(match, match.player);
  const own = balls.filter((number) => (group ? ballsOf(group).includes(number) : number !== 8));
  return own.length > 0 ? own : [8];
}

export const isOnTheEight = (match: Match): boolean => match.game === "eight" && targets(match).every((n) => n === 8);

export const mayMove = (match: Match, number: number): boolean =>
  match.game === "practice" || (match.ballInHand && number === CUE_BALL);

export const mayPlace = (match: Match, number: number, at: Vec): boolean =>
  mayMove(match, number) && hasRoom(match.layout, number, at) && (!match.breaking || at.x <= HEAD_STRING);

/** Moves a ball by hand. A place that the rules do not allow changes nothing. */
export const place = (match: Match, number: number, at: Vec): Match =>
  mayPlace(match, number, at) ? { ...match, layout: withBall(match.layout, number, at) } : match;

/** After a push-out, hands the shot back to the player who pushed. */
export function handBack(match: Match): Match {
  if (match.pushOut !== "played") throw new Error("A shot can be handed back only after a push-out");
  const player = opponent(match.player);
  const news = `${match.names[match.player]} handed the shot back. ${match.names[player]} to play.`;
  return { ...match, player, pushOut: null, news };
}
