import { describe, expect, it } from "vitest";
import { decide, playRack } from "../../bench/games/pool/trials.ts";
import { deliver, STRENGTHS } from "../../games/pool/computer/strengths.ts";
import { think } from "../../games/pool/computer/think.ts";
import { prospects } from "../../games/pool/computer/worth.ts";
import { Table } from "../../games/pool/physics/table.ts";
import { seeded } from "../../games/pool/random.ts";
import { newMatch } from "../../games/pool/rules/match.ts";
import { judge } from "../../games/pool/rules/referee.ts";
import { layoutOf, stroke } from "./support.ts";

const table = new Table();
const position = (game, balls, changes = {}) => ({
  ...newMatch(game, ["Ann", "Bo"], 0, seeded(1)),
  layout: layoutOf(balls),
  breaking: false,
  ballInHand: false,
  ...changes,
});

function turn(match, level, seed = 1) {
  const { match: placed, stroke, call } = decide(table, match, level, seeded(seed));
  return stroke ? judge(placed, table.arrange(placed.layout).play(stroke), call) : placed;
}

describe("the computer", () => {
  it.each(Object.keys(STRENGTHS))("as a %s breaks fairly, and calls and pots an easy 8", (level) => {
    expect(turn(newMatch("eight", ["Ann", "Bo"], 0, seeded(1)), level).news).not.toContain("a break must");
    expect(turn(position("eight", { 0: [0.8, 0.25], 8: [1.1, 0.47], 9: [0, 0] }, { solids: 0 }), level).winner).toBe(0);
  });

  it("plays position: the pot leaves the next ball on, at the far end of the table", () => {
    const match = position("nine", { 0: [0.7, 0], 8: [1.05, 0.42], 9: [-1.05, -0.3] });
    const stayingPut = prospects(position("nine", { 0: [1, 0.38], 9: [-1.05, -0.3] }));
    const next = turn(match, "shark");
    expect([next.player, next.layout.has(8)]).toEqual([0, false]);
    expect(prospects(next)).toBeGreaterThan(1.5 * stayingPut);
  });

  it("uses ball in hand", () => {
    expect(turn(position("nine", { 0: [1.2, 0], 9: [-0.9, 0.3] }, { ballInHand: true }), "regular").winner).toBe(0);
  });

  it("escapes a snooker off a cushion", () => {
    const next = turn(position("nine", { 0: [-0.5, 0], 1: [0.5, 0], 5: [-0.4, 0], 9: [1, 0.4] }), "shark");
    expect(next.news).not.toContain("Foul");
  });

  it("hands back a push-out that leaves nothing, and takes one that leaves a pot", () => {
    const hidden = position("nine", { 0: [-0.5, 0], 1: [0.5, 0], 9: [-0.4, 0] }, { pushOut: "played" });
    expect(turn(hidden, "regular").news).toContain("handed the shot back");
    expect(turn(position("nine", { 0: [0.8, 0.25], 9: [1.1, 0.47] }, { pushOut: "played" }), "regular").winner).toBe(0);
  });

  it("gives way after every shot that it simulates", () => {
    const counting = new Table();
    let shots = 0;
    counting.play = (played) => {
      shots++;
      return Table.prototype.play.call(counting, played);
    };
    const match = position("nine", { 0: [0, 0], 1: [0.7, 0.3], 9: [-1, 0] });
    const seen = Array.from(think(counting, match, STRENGTHS.regular, seeded(1)), () => shots);
    expect(seen.length).toBeGreaterThan(10);
    expect(seen).toEqual(seen.map((_, i) => i + 1));
  });

  it.each(Object.values(STRENGTHS))("as a $name errs in the stroke by its stated spread, with no bias", (strength) => {
    const random = seeded(1);
    const errors = Array.from({ length: 4000 }, () => deliver(stroke(2), strength, random).angle / strength.aimError);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    expect(mean(errors)).toBeCloseTo(0, 1);
    expect(Math.sqrt(mean(errors.map((error) => error * error)))).toBeCloseTo(1, 1);
  });

  it("plays whole racks, the same for the same seed, and a shark beats a novice", () => {
    expect(playRack(table, "eight", ["novice", "shark"], 1).winner).toBe(1);
    expect(playRack(table, "nine", ["novice", "novice"], 2)).toEqual(
      playRack(new Table(), "nine", ["novice", "novice"], 2),
    );
  });
});
