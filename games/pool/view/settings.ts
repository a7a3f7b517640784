import * as v from "valibot";
import { openStore } from "../../shared/index.ts";
import { STRENGTHS } from "../computer/strengths.ts";
import { savedSeries } from "../saved-series.ts";

export const GAMES = { eight: "8-ball", nine: "9-ball", practice: "Practice" };
export const GUIDES = { full: "Full guide", short: "Short", off: "None" };
export const RIVALS = {
  friend: "Friend",
  novice: STRENGTHS.novice.name,
  regular: STRENGTHS.regular.name,
  shark: STRENGTHS.shark.name,
};

const keyOf = <T extends string>(options: Record<T, string>) => v.picklist(Object.keys(options) as T[]);
const schema = v.object({
  game: keyOf(GAMES),
  rival: keyOf(RIVALS),
  guide: keyOf(GUIDES),
  series: v.optional(savedSeries),
});

export type Settings = v.InferOutput<typeof schema>;

/** The menu's choices, and the series under way. */
export const settings = openStore<Settings>({
  name: "pool",
  version: 1,
  fresh: { game: "eight", rival: "novice", guide: "full" },
  parse: (data) => v.parse(schema, data),
});
