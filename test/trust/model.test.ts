import fc from "fast-check";
import { test } from "vitest";
import { anySeed } from "../support.ts";
import { Model } from "./model.ts";
import { ANYTHING, IN_A_ROOM, UNPOWERED } from "./moves.ts";
import { LONG, search } from "./search.ts";

test.each([
  ["any calls: no trap, no NaN, paired events, and a restore repeats exactly", ANYTHING, 120],
  ["nothing leaves a closed room", IN_A_ROOM, 30],
  ["no energy comes from nowhere", UNPOWERED, 30],
])("%s", LONG, (_, moves, maxLength) => {
  const move = fc.tuple(fc.noBias(fc.constantFrom(...Object.keys(moves))), fc.noShrink(anySeed));
  const game = fc.tuple(fc.noShrink(anySeed), fc.noBias(fc.array(move, { maxLength, size: "max" })));
  const play = ([seed, list]) => {
    const model = new Model(moves, seed);
    for (const move of list) model.play(move);
  };
  search(game, play, 40);
});
