// One library of scenes for the playground, the tests and the benchmark.

import { arena, arenaSwarm, storm } from "./benchmark/arena.ts";
import { ballpit } from "./benchmark/ballpit.ts";
import { game } from "./benchmark/game.ts";
import { gas } from "./benchmark/gas.ts";
import { heap } from "./benchmark/heap.ts";
import { joints } from "./benchmark/joints.ts";
import { pyramid } from "./benchmark/pyramid.ts";
import { ragdolls } from "./benchmark/ragdolls.ts";
import { sleepers } from "./benchmark/sleepers.ts";
import { tileWorld } from "./benchmark/tile-world.ts";
import { tumbler } from "./benchmark/tumbler.ts";
import { bounce } from "./features/bounce.ts";
import { bridge } from "./features/bridge.ts";
import { car } from "./features/car.ts";
import { concave } from "./features/concave.ts";
import { conveyors } from "./features/conveyors.ts";
import { cradle } from "./features/cradle.ts";
import { fountain } from "./features/fountain.ts";
import { pinball } from "./features/pinball.ts";
import { platformer } from "./features/platformer.ts";
import { ragdoll } from "./features/ragdoll.ts";
import { tunnelling } from "./features/tunnelling.ts";
import type { NeutralScene } from "./neutral/scene.ts";
import type { Scene } from "./scene.ts";

export type { NeutralScene } from "./neutral/scene.ts";
export type { Control, Scene, Stage, View } from "./scene.ts";

/** Each shows one thing that the engine does. */
export const featureScenes: readonly Scene[] = [
  cradle,
  ragdoll,
  bridge,
  car,
  pinball,
  platformer,
  concave,
  conveyors,
  fountain,
];

/** Small scenes in which engines visibly differ. */
export const comparisonScenes: readonly NeutralScene[] = [bounce, tunnelling];

export const benchmarkScenes: readonly NeutralScene[] = [
  pyramid,
  tumbler,
  joints,
  ballpit,
  gas,
  arena,
  arenaSwarm,
  storm,
  heap,
  ragdolls,
  game,
  sleepers,
  tileWorld,
];

export const scenes: readonly Scene[] = [...featureScenes, ...comparisonScenes, ...benchmarkScenes];
