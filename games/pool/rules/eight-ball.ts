import { SOLIDS } from "./layout.ts";
import { ballsOf, groupOf, isOnTheEight, type Match, opponent } from "./match.ts";
import type { Facts, Verdict } from "./verdict.ts";

export function judgeEightBall(match: Match, { call, pots, foul }: Facts): Verdict {
  const { player, names } = match;
  const eight = pots.find(({ ball }) => ball === 8);
  if (match.breaking) return { result: !foul && pots.length > 0 ? "stays" : "passes", spotted: eight?.ball };

  if (eight) {
    if (!isOnTheEight(match)) return { result: "loses", remark: "The 8 went down too early." };
    if (foul) return { result: "loses", remark: "The 8 went down on a foul." };
    if (eight.pocket !== call.pocket) return { result: "loses", remark: "The 8 missed the called pocket." };
    return { result: "wins" };
  }
  if (foul || pots.length === 0) return { result: "passes" };

  const group = groupOf(match, player);
  if (group) return { result: pots.some(({ ball }) => ballsOf(group).includes(ball)) ? "stays" : "passes" };
  const takesSolids = SOLIDS.includes(pots[0].ball);
  return {
    result: "stays",
    remark: `${takesSolids ? "Solids" : "Stripes"} for ${names[player]}.`,
    changes: { solids: takesSolids ? player : opponent(player) },
  };
}
