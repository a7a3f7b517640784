// Turns a shot into the next state of the match, and says why.
import { CUE_BALL, type Shot } from "../physics/table.ts";
import { judgeEightBall } from "./eight-ball.ts";
import { foulIn, potsOf } from "./fouls.ts";
import { BREAK_SPOT, objectBalls, spot } from "./layout.ts";
import { type Call, type Match, opponent } from "./match.ts";
import { judgeNineBall } from "./nine-ball.ts";
import type { Facts, Verdict } from "./verdict.ts";

function describePots({ pots }: Facts): string {
  const numbers = pots.map(({ ball }) => ball);
  const last = numbers.pop();
  return numbers.length > 0 ? `the ${numbers.join(", ")} and ${last}` : `the ${last}`;
}

function announce(before: Match, after: Match, facts: Facts, { remark, spotted }: Verdict): string {
  const shooter = before.names[before.player];
  const sentences: (string | undefined)[] = [];
  if (facts.pots.length > 0) sentences.push(`${shooter} potted ${describePots(facts)}.`);
  else if (!facts.foul && !facts.call.pushOut) sentences.push("Nothing dropped.");
  if (facts.foul) sentences.push(`Foul: ${facts.foul}.`);
  if (spotted) sentences.push(`The ${spotted} is spotted.`);
  sentences.push(remark);
  if (after.winner !== null) sentences.push(`${after.names[after.winner]} won the rack.`);
  else if (after.game !== "practice") {
    sentences.push(`${after.names[after.player]} to play${after.ballInHand ? ", with ball in hand" : ""}.`);
  }
  return sentences.filter(Boolean).join(" ");
}

function judgePractice(shot: Shot): Verdict {
  if (!shot.layout.has(CUE_BALL)) return { result: "stays", remark: "The cue ball is back on the table." };
  return { result: "stays", remark: objectBalls(shot.layout).length === 0 ? "The table is clear." : undefined };
}

export function judge(match: Match, shot: Shot, call: Call = {}): Match {
  if (match.winner !== null) throw new Error("The rack is over");
  if (call.pushOut && match.pushOut !== "allowed") throw new Error("A push-out may only follow a fair 9-ball break");

  const isPractice = match.game === "practice";
  const facts = { call, pots: potsOf(shot), foul: isPractice ? null : foulIn(match, shot, call) };
  const judgeGame = match.game === "eight" ? judgeEightBall : judgeNineBall;
  const verdict = isPractice ? judgePractice(shot) : judgeGame(match, facts);
  const { result, spotted } = verdict;
  const isOver = result === "wins" || result === "loses";
  const player = result === "stays" || result === "wins" ? match.player : opponent(match.player);

  let { layout } = shot;
  if (spotted) layout = spot(layout, spotted);
  if (!isOver && !layout.has(CUE_BALL)) layout = spot(layout, CUE_BALL, BREAK_SPOT);
  const next: Match = {
    ...match,
    layout,
    player,
    breaking: false,
    ballInHand: !isOver && facts.foul !== null,
    pushOut: null,
    winner: isOver ? player : null,
    ...verdict.changes,
  };
  return { ...next, news: announce(match, next, facts, verdict) };
}
