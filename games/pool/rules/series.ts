// Racks played one after another by the same two players.
import { type Level, STRENGTHS } from "../computer/strengths.ts";
import type { Random } from "../random.ts";
import { type Game, type Match, newMatch, opponent, type Player } from "./match.ts";

export interface Series {
  /** How strongly the computer plays the second seat, or null if it does not. */
  readonly computer: Level | null;
  /** Who broke this rack. */
  readonly breaker: Player;
  /** The racks that each player won before this one. */
  readonly earlier: readonly [number, number];
  readonly match: Match;
}

export function newSeries(game: Game, rival: Level | "friend", random: Random): Series {
  const computer = rival === "friend" || game === "practice" ? null : rival;
  const isPair = !computer && game !== "practice";
  const names: Match["names"] = isPair ? ["Player 1", "Player 2"] : ["You", computer ? STRENGTHS[computer].name : ""];
  return { computer, breaker: 0, earlier: [0, 0], match: newMatch(game, names, 0, random) };
}

export function racksWon({ earlier, match: { winner } }: Series): [number, number] {
  return [earlier[0] + Number(winner === 0), earlier[1] + Number(winner === 1)];
}

/** The players take turns to break. */
export function nextRack(series: Series, random: Random): Series {
  const { game, names } = series.match;
  const breaker = opponent(series.breaker);
  return { ...series, breaker, earlier: racksWon(series), match: newMatch(game, names, breaker, random) };
}
