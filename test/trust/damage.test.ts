// Saves and snapshots, damaged at random. Maps get the same treatment in test/tiled/errors.test.ts.
import { readFileSync } from "node:fs";
import { World } from "carom";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DT, expectFinite, run } from "../support.ts";
import { everyFeature } from "./every-feature.ts";
import { LONG, search } from "./search.ts";

const SAVE = readFileSync(new URL("saves/version-1.json", import.meta.url), "utf8");
const anywhere = fc.noBias(fc.nat());
const NUMBERS = [0, -1, 1, 2, 0.5, 1000, 1e-9, 1e9, 1e300, NaN];
const JUNK = [
  ...NUMBERS,
  undefined,
  null,
  true,
  "",
  "static",
  "kinematic",
  "weld",
  "tiles",
  [],
  [[]],
  {},
  { x: 0, y: 0 },
];

/** Every [holder, key] in the tree. */
function placesIn(holder) {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])]);
}

test("G4 a damaged save is refused with its cause, or runs", LONG, () => {
  const outcomes = new Set();
  const damage = fc.record({ at: anywhere, junk: fc.constantFrom(...JUNK), from: fc.option(anywhere, { freq: 2 }) });
  const open = (damages) => {
    const json = JSON.parse(SAVE);
    const places = placesIn(json);
    for (const { at, junk, from } of damages) {
      const [[holder, key], [other, otherKey]] = [at, from ?? 0].map((place) => places[place % places.length]);
      holder[key] = structuredClone(from === null ? junk : other[otherKey]);
    }
    let world: World;
    try {
      world = World.fromJSON(json);
    } catch (error) {
      expect(error.message).toMatch(/^The save cannot be opened: /);
      expect(error.message).not.toMatch(/Cannot read|is not a function|is not iterable|unreachable|out of bounds/);
      return outcomes.add("refused");
    }
    run(world, 3 * DT);
    expectFinite(world.bodies);
    outcomes.add("ran");
  };
  search(fc.array(damage, { minLength: 1, maxLength: 2 }), open, 600);
  expect(outcomes.size).toBe(2);
});

test.each([
  ["an anchor", (json) => Object.assign(json.joints[0].localAnchorB, { x: 1e9 })],
  ["a box", (json) => Object.assign(json.shapes[1], { width: 1e15 })],
])("%s out of all proportion gives no NaN", (_, damage) => {
  const json = JSON.parse(SAVE);
  damage(json);
  const world = World.fromJSON(json);
  run(world, 0.5, () => expectFinite(world.bodies));
  expect(world.joints.filter(({ force }) => Number.isNaN(force.x + force.y))).toEqual([]);
});

test("G4 a snapshot with any byte changed, lost or added is refused", LONG, () => {
  const { bytes } = everyFeature().snapshot();
  const place = fc.oneof(fc.nat(40), anywhere).map((at) => at % bytes.length);
  const damage = fc.tuple(place, fc.integer({ min: 1, max: 255 }));
  const open = ([at, flip]) => {
    const changed = bytes.with(at, bytes[at] ^ flip);
    const longer = Buffer.concat([bytes.subarray(0, at), Uint8Array.of(flip), bytes.subarray(at)]);
    for (const damaged of [changed, longer, bytes.subarray(0, at)]) {
      expect(() => World.fromSnapshot(damaged)).toThrow(/damaged|not a snapshot|another release/);
    }
  };
  search(damage, open, 100);
  expect(() => World.fromSnapshot(SAVE as never)).toThrow("must be a Uint8Array");
});
