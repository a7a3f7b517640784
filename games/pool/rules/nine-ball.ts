import type { Match } from "./match.ts";
import type { Facts, Verdict } from "./verdict.ts";

export function judgeNineBall(match: Match, { call, pots, foul }: Facts): Verdict {
  const nine = pots.find(({ ball }) => ball === 9)?.ball;
  const inARow = foul ? match.fouls[match.player] + 1 : 0;
  const fouls = match.player === 0 ? ([inARow, match.fouls[1]] as const) : ([match.fouls[0], inARow] as const);

  if (inARow === 3) return { result: "loses", remark: "That is three fouls in a row.", changes: { fouls } };
  if (foul) {
    const remark = inARow === 2 ? "That is two in a row: a third loses." : undefined;
    return { result: "passes", remark, spotted: nine, changes: { fouls } };
  }
  if (call.pushOut) {
    const remark = "Push-out: the shot may be taken or handed back.";
    return { result: "passes", remark, spotted: nine, changes: { fouls, pushOut: "played" } };
  }
  if (nine) return { result: "wins", changes: { fouls } };
  return {
    result: pots.length > 0 ? "stays" : "passes",
    changes: { fouls, pushOut: match.breaking ? "allowed" : null },
  };
}
