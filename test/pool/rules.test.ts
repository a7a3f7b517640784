import { describe, expect, it } from "vitest";
import { DIAMETER, FOOT_SPOT, HEAD_STRING } from "../../games/pool/physics/constants.ts";
import { Table } from "../../games/pool/physics/table.ts";
import { seeded } from "../../games/pool/random.ts";
import { diamond, hasRoom, REACH, SOLIDS, spot, triangle } from "../../games/pool/rules/layout.ts";
import { handBack, type Match, newMatch, place, targets } from "../../games/pool/rules/match.ts";
import { judge } from "../../games/pool/rules/referee.ts";
import { layoutOf, stroke } from "./support.ts";

const hit = (other) => ({ type: "ball", ball: 0, other });
const rail = (ball) => ({ type: "cushion", ball });
const pot = (ball, pocket = 2) => ({ type: "pocket", ball, pocket });
const racked = (game) => newMatch(game, ["Ann", "Bo"], 0, seeded(1));

/** A match after the break, with these balls in a row along one side. */
function midGame(game, balls, changes = {}) {
  const layout = new Map([0, ...balls].map((number) => [number, { x: number / 10 - 1, y: 0.4 }]));
  return { ...racked(game), layout, breaking: false, ballInHand: false, ...changes };
}

/** Judges a shot in which these events happened, and the balls that stayed up did not move. */
function ruling(match: Match, events, call = {}) {
  const layout = new Map([...match.layout].filter(([n]) => !events.some((e) => e.type === "pocket" && e.ball === n)));
  return judge(match, { events, layout }, call);
}

describe("racks", () => {
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const inRackOrder = (layout) =>
    [...layout].slice(1).sort(([, a], [, b]) => (Math.abs(a.x - b.x) > 0.01 ? a.x - b.x : a.y - b.y));

  it.each(seeds)("a triangle has the 8 in the middle and one of each group in the back corners (seed %d)", (seed) => {
    const numbers = inRackOrder(triangle(seeded(seed))).map(([number]) => number);
    expect(numbers.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 15 }, (_, i) => i + 1));
    expect(numbers[4]).toBe(8);
    expect(SOLIDS.includes(numbers[10])).not.toBe(SOLIDS.includes(numbers[14]));
  });

  it.each(seeds)("a diamond is tight, with the 1 on the spot and the 9 in the middle (seed %d)", (seed) => {
    const layout = diamond(seeded(seed));
    const balls = inRackOrder(layout);
    expect([balls.length, balls[0][0], balls[4][0]]).toEqual([9, 1, 9]);
    expect(layout.get(1).x).toBeCloseTo(FOOT_SPOT.x, 3);
    expect(balls[8][1].x - balls[0][1].x).toBeCloseTo(2 * Math.sqrt(3) * DIAMETER, 3);
    for (const [number, at] of layout) expect(hasRoom(layout, number, at)).toBe(true);
  });

  it("spots a ball behind one that covers the spot, and in front when the string is full", () => {
    expect(spot(layoutOf({ 1: [FOOT_SPOT.x, 0] }), 9).get(9).x).toBeCloseTo(FOOT_SPOT.x + DIAMETER, 3);
    const full = new Map(Array.from({ length: 7 }, (_, i) => [i, { x: FOOT_SPOT.x + i / 10, y: 0 }]));
    expect(spot(full, 9).get(9).x).toBeCloseTo(FOOT_SPOT.x - DIAMETER, 3);
  });
});

describe.each(["eight", "nine"])("fouls in %s-ball", (game) => {
  const match = midGame(game, [1, 2, 8, 9], { solids: 0 });

  it.each([
    ["the cue ball was pocketed", [hit(1), pot(1), pot(0)]],
    ["the cue ball hit no ball", [rail(0)]],
    ["the cue ball hit the 9 first", [hit(9), hit(1), pot(1)]],
    ["no ball dropped or reached a cushion after contact", [rail(0), hit(1)]],
  ])("%s", (words, events) => {
    const next = ruling(match, events);
    expect(next).toMatchObject({ player: 1, ballInHand: true, winner: null });
    expect(next.news).toContain(`Foul: ${words}`);
    expect(next.news).toContain("Bo to play, with ball in hand.");
    expect(hasRoom(next.layout, 0, next.layout.get(0))).toBe(true);
  });

  it("a fair miss passes the turn, and a pot keeps it", () => {
    expect(ruling(match, [hit(1), rail(0)])).toMatchObject({
      player: 1,
      ballInHand: false,
      news: "Nothing dropped. Bo to play.",
    });
    expect(ruling(match, [hit(1), pot(2), pot(1)])).toMatchObject({
      player: 0,
      news: "Ann potted the 2 and 1. Ann to play.",
    });
  });

  it("a break must pot a ball, or send four object balls to the cushions", () => {
    const weak = ruling(racked(game), [hit(1), rail(0), rail(1), rail(2), rail(3), rail(3)]);
    expect(weak).toMatchObject({ player: 1, ballInHand: true });
    expect(weak.news).toContain("a break must pot a ball or send four to the cushions");
    expect(ruling(racked(game), [hit(1), ...[1, 2, 3, 4].map(rail)])).toMatchObject({ player: 1, ballInHand: false });
    expect(ruling(racked(game), [hit(1), pot(3)])).toMatchObject({ player: 0, ballInHand: false });
  });

  it("the cue ball goes behind the head string to break, anywhere free in hand, and nowhere otherwise", () => {
    const lands = (from, number, x, y) => place(from, number, { x, y }) !== from;
    expect(lands(racked(game), 0, HEAD_STRING, 0.3)).toBe(true);
    expect(lands(racked(game), 0, HEAD_STRING + 0.001, 0.3)).toBe(false);
    const inHand = ruling(match, []);
    expect(lands(inHand, 0, 1, 0)).toBe(true);
    expect(lands(inHand, 0, -0.9, 0.35)).toBe(false);
    expect(lands(inHand, 0, REACH.x + 0.001, 0)).toBe(false);
    expect(lands(inHand, 0, Number.NaN, 0)).toBe(false);
    expect(lands(inHand, 1, 1, 0)).toBe(false);
    expect(lands(match, 0, 1, 0)).toBe(false);
  });
});

describe("8-ball", () => {
  const open = midGame("eight", [1, 2, 8, 9, 10]);
  const onTheEight = midGame("eight", [8, 9], { solids: 0 });

  it("stays open after the break, and after a pot on a foul", () => {
    expect(ruling(racked("eight"), [hit(1), pot(3)]).solids).toBe(null);
    expect(ruling(open, [hit(1), pot(1), pot(0)]).solids).toBe(null);
  });

  it("gives the group of the first ball fairly potted", () => {
    const next = ruling(open, [hit(1), pot(9), pot(1)]);
    expect(next).toMatchObject({ player: 0, solids: 1 });
    expect(next.news).toContain("Stripes for Ann.");
    expect(targets(next)).toEqual([10]);
  });

  it("does not let the 8 be hit first on an open table", () => {
    expect(ruling(open, [hit(8), rail(8)]).news).toContain("hit the 8 first, not a solid or a stripe");
  });

  it("passes the turn, with no foul, when only the other group drops", () => {
    expect(ruling({ ...open, solids: 0 }, [hit(1), pot(9)])).toMatchObject({ player: 1, ballInHand: false });
  });

  it("spots the 8 from the break, fair or foul", () => {
    const fair = ruling(racked("eight"), [hit(1), pot(8)]);
    expect(fair).toMatchObject({ player: 0, winner: null });
    expect(fair.news).toContain("The 8 is spotted.");
    const foul = ruling(racked("eight"), [hit(1), pot(8), pot(0)]);
    expect(foul).toMatchObject({ player: 1, winner: null, ballInHand: true });
    expect([fair.layout.size, foul.layout.size]).toEqual([16, 16]);
  });

  it("is won by the 8 in the called pocket, and then takes no more shots", () => {
    const won = ruling(onTheEight, [hit(8), pot(8, 4)], { pocket: 4 });
    expect(won).toMatchObject({ winner: 0, news: "Ann potted the 8. Ann won the rack." });
    expect(() => ruling(won, [])).toThrow("The rack is over");
  });

  it.each([
    ["too early", open, [hit(1), pot(8)]],
    ["too early", midGame("eight", [1, 8], { solids: 0 }), [hit(1), pot(1), pot(8)]],
    ["on a foul", onTheEight, [hit(8), pot(8), pot(0)]],
    ["on a foul", onTheEight, [hit(9), pot(8)]],
    ["missed the called pocket", onTheEight, [hit(8), pot(8, 3)]],
  ])("is lost by the 8: %s", (words, match, events) => {
    const next = ruling(match, events, { pocket: 2 });
    expect(next.winner).toBe(1);
    expect(next.news).toContain(`${words}. Bo won the rack.`);
  });

  it("is not lost by a foul that leaves the 8 up", () => {
    expect(ruling(onTheEight, [hit(8), pot(0)], { pocket: 2 })).toMatchObject({ winner: null, ballInHand: true });
  });
});

describe("9-ball", () => {
  const match = midGame("nine", [3, 5, 9]);
  const broken = ruling(racked("nine"), [hit(1), pot(2)]);

  it("is won by any fair 9: on the break, by a combination, or last", () => {
    expect(ruling(racked("nine"), [hit(1), pot(9)]).winner).toBe(0);
    expect(ruling(match, [hit(3), pot(9)]).winner).toBe(0);
    expect(ruling(midGame("nine", [9], { player: 1 }), [hit(9), pot(9)]).news).toContain("Bo won the rack.");
  });

  it("spots a 9 potted on a foul, and leaves other balls down", () => {
    const next = ruling(match, [hit(5), pot(5), pot(9)]);
    expect(next).toMatchObject({ winner: null, player: 1, ballInHand: true });
    expect(next.news).toContain("hit the 5 first, not the 3. The 9 is spotted.");
    expect([...next.layout.keys()]).toEqual([0, 3, 9]);
    expect(next.layout.get(9)).toEqual(FOOT_SPOT);
  });

  it("allows one push-out, straight after a fair break", () => {
    const pushed = ruling(broken, [], { pushOut: true });
    expect(pushed).toMatchObject({ player: 1, ballInHand: false, fouls: [0, 0] });
    const later = ruling(broken, [hit(1), pot(1)]);
    for (const barred of [racked("nine"), ruling(racked("nine"), []), pushed, handBack(pushed), later]) {
      expect(() => ruling(barred, [], { pushOut: true })).toThrow("A push-out may only follow");
    }
  });

  it("lets a push-out be handed back, once", () => {
    const returned = handBack(ruling(broken, [], { pushOut: true }));
    expect(returned).toMatchObject({ player: 0, news: "Bo handed the shot back. Ann to play." });
    expect(() => handBack(returned)).toThrow("only after a push-out");
  });

  it("on a push-out spots the 9, and still counts a pocketed cue ball as a foul", () => {
    const nine = ruling(broken, [hit(9), pot(9)], { pushOut: true });
    expect([nine.winner, nine.player, nine.layout.has(9)]).toEqual([null, 1, true]);
    expect(ruling(broken, [pot(0)], { pushOut: true })).toMatchObject({
      ballInHand: true,
      pushOut: null,
      fouls: [1, 0],
    });
  });

  it("is lost by three fouls in a row, with a warning after two; a fair shot starts the count again", () => {
    const fair = (from) => ruling(from, [hit(3), rail(3)]);
    const twice = ruling(fair(ruling(match, [])), []);
    expect(twice.news).toContain("two in a row: a third loses");
    expect(ruling(fair(twice), [])).toMatchObject({ winner: 1, news: expect.stringContaining("three fouls in a row") });
    expect(ruling(fair(fair(fair(twice))), [])).toMatchObject({ winner: null, fouls: [1, 0] });
  });
});

describe("practice", () => {
  it("has no fouls, returns the cue ball, and lets any ball be moved", () => {
    const next = ruling(racked("practice"), [hit(8), pot(8), pot(0)]);
    expect(next).toMatchObject({
      player: 0,
      winner: null,
      news: "Ann potted the 8. The cue ball is back on the table.",
    });
    expect(place(next, 8, { x: 0, y: 0.3 }).layout.get(8)).toEqual({ x: 0, y: 0.3 });
  });
});

it("judges a shot played on the table", () => {
  const match = midGame("nine", [], { layout: layoutOf({ 0: [0, 0], 9: [0, 0.4] }) });
  const shoot = (height) =>
    judge(match, new Table().arrange(match.layout).play(stroke(2, { angle: Math.PI / 2, height })));
  expect(shoot(-0.3).news).toBe("Ann potted the 9. Ann won the rack.");
  expect(shoot(0.4).news).toContain("Foul: the cue ball was pocketed. The 9 is spotted.");
});
