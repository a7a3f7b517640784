// Bundled into one script, which every JavaScript engine runs. It sums up each scene as a line of hashes.
import { atan2, cos, exp, sin, World } from "carom";
import { featureScenes } from "../../scenes/index.ts";
import { everyFeature } from "./every-feature.ts";
import { Model } from "./model.ts";
import { ANYTHING } from "./moves.ts";
import { Dice } from "./random-options.ts";

/** FNV-1a. */
const digest = (text: string) => [...text].reduce((sum, c) => Math.imul(sum ^ c.charCodeAt(0), 0x01000193), 0x811c9dc5);

function hashes(world: World, controls = []) {
  return [0, 1, 2].map((round) => {
    for (const [i, control] of controls.entries()) control.hold((i + round) % 3 === 0);
    for (let i = 0; i < 40; i++) world.step(1 / 60);
    return world.hash();
  });
}

/** Random calls of every kind. The log holds each event's numbers, and the hash after each call. */
function randomCalls(seed: number) {
  const [model, dice] = [new Model(ANYTHING, seed), new Dice(seed)];
  // JavaScriptCore's shell has no TextEncoder, which a snapshot's bytes need.
  const names = Object.keys(ANYTHING).filter((name) => name !== "joinLate");
  for (let i = 0; i < 60; i++) model.play([dice.pick(names), 1 + dice.below(1e6)]);
  return [model.world.hash(), digest(model.log.join())];
}

function maths() {
  const dice = new Dice(1);
  const numbers = Array.from({ length: 2000 }, () => dice.between(-50, 50));
  return [digest(numbers.map((x) => [sin(x), cos(1e6 * x), exp(x), atan2(x, 7)]).join())];
}

export function report(): string {
  const lines = [
    ...featureScenes.map(({ name, create }) => {
      const { world, controls } = create();
      return [name, ...hashes(world, controls)];
    }),
    ["every feature", ...hashes(everyFeature())],
    ["a loaded save", ...hashes(World.fromJSON(JSON.stringify(everyFeature())))],
    ...Array.from({ length: 10 }, (_, i) => [`random calls ${i}`, ...randomCalls(i + 1)]),
    ["maths", ...maths()],
  ];
  return JSON.stringify(lines.map((line) => line.join(" ")));
}
