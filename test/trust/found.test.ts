// Cases that the random search has found, shrunk.
import { box, circle, tiles, World } from "carom";
import { expect, test } from "vitest";
import { addFloor, DT, energyOf, expectFinite, run, vec } from "../support.ts";
import { Model } from "./model.ts";
import { ANYTHING, IN_A_ROOM, UNPOWERED } from "./moves.ts";
import { Dice, solidShape } from "./random-options.ts";

test("an open limit on bodies that cannot turn gives no NaN", () => {
  const world = new World();
  const a = world.add({ type: "static", shape: circle(1) });
  const b = world.add({ shape: box(1, 1), x: 3, vy: 1, fixedRotation: true });
  world.addJoint({ type: "revolute", a, b, limits: [0, Infinity] });
  run(world, 3 * DT);
  expectFinite([b]);
});

test.each([50, 500, 1e6])("a spring of %d Hz on a long arm adds no energy", (hertz) => {
  const world = new World();
  const a = world.add({ type: "static", shape: circle(0.1) });
  const b = world.add({ shape: circle(0.5), x: 2.7, vy: 2 });
  world.addJoint({ type: "revolute", a, b, anchor: vec(0, 0), spring: { hertz, dampingRatio: 1 } });
  const before = energyOf([b]);
  run(world, 2, () => expect(energyOf([b])).toBeLessThanOrEqual(before));
});

test.each([25, 29, 38, 41, 69, 88])("a bouncy body on a hinge does not run away as it bangs (%d)", (seed) => {
  const [dice, world] = [new Dice(seed), new World()];
  const a = addFloor(world);
  addFloor(world, { y: dice.pick([3, 4.6]) });
  const options = { shape: solidShape(dice), y: dice.between(0.6, 1.5), restitution: 1, friction: dice.pick([0, 2]) };
  const b = world.add({ ...options, vx: dice.about(9), vy: -dice.between(1, 20), spin: dice.about(9) });
  world.addJoint({ type: "revolute", a, b, anchor: vec(dice.about(6), dice.between(0, 9)), collide: true });
  const before = energyOf([b]);
  run(world, 4, () => expect(energyOf([b])).toBeLessThan(1.5 * before), [1 / 30]);
});

test.each([
  [
    "a very short step leaves no force to throw a body in the next",
    UNPOWERED,
    170,
    "place 917857, place 903769, push 81165, step 857921, push 491751, step 216859, step 705834",
  ],
  [
    "a hit in a step that may stop early does not repeat the solver's blow",
    UNPOWERED,
    27469,
    "place 869569, place 562630, remove 862415, push 25004, step 124578, step 161161",
  ],
  [
    "a load that was locked in a wedge throws nothing when it is freed",
    UNPOWERED,
    28409,
    "place 797360, place 405544, step 887330, step 46292, step 803167",
  ],
  ["a box that rocks under many blows stays in the room", IN_A_ROOM, 18171, "place 74399, stepMore 452672"],
  [
    "a whirling box that the solver crushes into a wall stays in the room",
    IN_A_ROOM,
    18794,
    "place 429520, place 943663, step 323427, step 19371",
  ],
  [
    "a swarm meets shapes in the same order in a world made from a snapshot",
    ANYTHING,
    579015,
    "swarm 917748, listen 402436, add 410552, stepMore 401634, step 906635, joinLate 428479",
  ],
  [
    "a capsule that whirls in a corner stays in the room",
    IN_A_ROOM,
    68,
    "place 343169, place 209059, change 222079, stepMore 310137, fire 889, stepMore 596701",
  ],
  [
    "a body does not press a swarm's member through the floor",
    IN_A_ROOM,
    163,
    "fire 138886, stepMore 248908, place 489645, fire 342529, remove 993040, place 410830, remove 927598, " +
      "place 782336, place 959738, change 244745, stepMore 23829, remove 543629, change 645102, remove 923522, " +
      "push 455632, step 243872",
  ],
])("%s", (_, moves, seed, calls) => {
  const model = new Model(moves, seed);
  for (const [name, seed] of calls.split(", ").map((call) => call.split(" "))) {
    expect(() => model.play([name, Number(seed)])).not.toThrow();
  }
});

test("a tile changed beside a body of no category has the same effect after a restore", () => {
  const world = new World();
  const ground = world.add({ shape: tiles([[1, 1]], 1) });
  world.add({ shape: circle(0.2), y: 1, category: 0 });
  run(world, 1);
  const snapshot = world.snapshot();
  const [first, again] = [0, 1].map(() => {
    ground.setTile(0, 0, false);
    const hash = world.hash();
    world.restore(snapshot);
    return hash;
  });
  expect(again).toBe(first);
});
