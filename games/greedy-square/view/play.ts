// Turns frames of any length into whole ticks.
import { reducedMotion } from "../../shared/index.ts";
import { TICK_RATE } from "../rules/stage.ts";
import { readControls } from "./controls.ts";
import { Effects } from "./effects.ts";
import { game, publishStatus } from "./state.ts";

/** The share of a frame that the autopilot may take, in milliseconds. */
const THINKING_TIME = 10;
/** The chance of a firework on each tick of the ending. */
const FIREWORKS = 0.12;

export const effects = new Effects();
/** Ticks owed; between frames, the fraction of one. */
let due = 0;
let shownMatch = game.match;

export function update(seconds: number): void {
  const deadline = performance.now() + THINKING_TIME;
  while (game.phase === "searching" && performance.now() < deadline) game.think();

  for (due += seconds * TICK_RATE; due >= 1; due--) {
    if (game.match !== shownMatch || game.phase === "rewinding") effects.sparks.clear();
    shownMatch = game.match;
    effects.step(game.tick(readControls()));
    if (game.phase === "ending" && !reducedMotion.value && Math.random() < FIREWORKS) effects.sparks.firework();
  }
  publishStatus();
}

/** How far the picture is from the last tick but one to the last. */
export function blend(): number {
  return due;
}
