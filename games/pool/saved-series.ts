// A series as plain JSON, so that closing the page loses neither the rack nor the score.
import * as v from "valibot";
import { type Level, STRENGTHS } from "./computer/strengths.ts";
import { DIAMETER } from "./physics/constants.ts";
import { OUTER_LENGTH, OUTER_WIDTH } from "./physics/outline.ts";
import { CUE_BALL } from "./physics/table.ts";
import type { Series } from "./rules/series.ts";
import { distance } from "./vectors.ts";

/** Metres. Balls that came to rest pressed together may overlap by a hair. */
const MOST_OVERLAP = 1e-3;
/** The balls without which a rack cannot go on. */
const NEEDED = { eight: [CUE_BALL, 8], nine: [CUE_BALL, 9], practice: [CUE_BALL] };

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const within = (span: number) => v.pipe(v.number(), v.minValue(-span / 2), v.maxValue(span / 2));
const forEachPlayer = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(v.tuple([schema, schema]), v.readonly());
const player = v.picklist([0, 1]);

const layout = v.pipe(
  v.array(v.tuple([upTo(15), v.object({ x: within(OUTER_LENGTH), y: within(OUTER_WIDTH) })])),
  v.checkItems(([number, at], i, balls) =>
    balls.slice(0, i).every(([other, place]) => other !== number && distance(at, place) > DIAMETER - MOST_OVERLAP),
  ),
);

const match = v.pipe(
  v.object({
    game: v.picklist(["eight", "nine", "practice"]),
    names: forEachPlayer(v.string()),
    layout,
    player,
    breaking: v.boolean(),
    ballInHand: v.boolean(),
    solids: v.nullable(player),
    fouls: forEachPlayer(upTo(3)),
    pushOut: v.nullable(v.picklist(["allowed", "played"])),
    winner: v.nullable(player),
    news: v.string(),
  }),
  v.check(({ game, layout, winner }) => winner !== null || NEEDED[game].every((number) => new Map(layout).has(number))),
);

export const savedSeries = v.object({
  computer: v.nullable(v.picklist(Object.keys(STRENGTHS) as Level[])),
  breaker: player,
  earlier: forEachPlayer(upTo(Number.MAX_SAFE_INTEGER)),
  match,
});

export type SavedSeries = v.InferOutput<typeof savedSeries>;

export function toSaved(series: Series): SavedSeries {
  return { ...series, match: { ...series.match, layout: [...series.match.layout] } };
}

export function fromSaved(saved: SavedSeries): Series {
  return { ...saved, match: { ...saved.match, layout: new Map(saved.match.layout) } };
}
