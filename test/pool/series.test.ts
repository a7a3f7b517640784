import * as v from "valibot";
import { expect, test } from "vitest";
import { record } from "../../games/pool/physics/recording.ts";
import { Table } from "../../games/pool/physics/table.ts";
import { seeded } from "../../games/pool/random.ts";
import { judge } from "../../games/pool/rules/referee.ts";
import { newSeries, nextRack, racksWon } from "../../games/pool/rules/series.ts";
import { fromSaved, savedSeries, toSaved } from "../../games/pool/saved-series.ts";

const stored = (series) => JSON.parse(JSON.stringify(toSaved(series)));

test("a won rack counts once, and the break alternates", () => {
  const random = seeded(1);
  const first = newSeries("nine", "shark", random);
  const won = { ...first, match: { ...first.match, winner: 1 } };
  const second = nextRack(won, random);
  expect([first, won, second].map(racksWon).join(" ")).toBe("0,0 0,1 0,1");
  expect([second.match.news, nextRack(second, random).match.news]).toEqual(["Shark to break.", "You to break."]);
});

test.each(["eight", "nine", "practice"])("every position of a wild game of %s is opened as it was saved", (game) => {
  const random = seeded(2);
  const table = new Table();
  let series = newSeries(game, "friend", random);
  for (let shot = 0; shot < 150; shot++) {
    const stroke = { angle: 7 * random(), speed: 1 + 11 * random(), tip: { x: 0.6 * random() - 0.3, y: 0.3 } };
    series = { ...series, match: judge(series.match, record(table.arrange(series.match.layout), stroke)) };
    expect(fromSaved(v.parse(savedSeries, stored(series)))).toEqual(series);
    if (series.match.winner !== null) series = nextRack(series, random);
  }
});

test.each([
  ["no cue ball", (balls) => balls.filter(([number]) => number !== 0)],
  ["no 8", (balls) => balls.filter(([number]) => number !== 8)],
  ["a ball twice", (balls) => [...balls, [1, { x: 0, y: 0 }]]],
  ["two balls in one place", (balls) => balls.with(0, [0, balls[1][1]])],
  ["a ball off the table", (balls) => balls.with(0, [0, { x: 5, y: 0 }])],
])("a save with %s is refused", (_, damage) => {
  const saved = stored(newSeries("eight", "novice", seeded(1)));
  saved.match.layout = damage(saved.match.layout);
  expect(v.is(savedSeries, saved)).toBe(false);
});
