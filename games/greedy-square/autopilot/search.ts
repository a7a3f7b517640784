// The autopilot: a beam search over key presses. It tries each in a match of its own and goes back by snapshot.
import type { Vec } from "carom";
import { Match, type SavedMatch, type Setup } from "../rules/match.ts";
import { TICK_RATE } from "../rules/stage.ts";
import { Routes } from "./routes.ts";

/** The nine things that arrow keys can say. */
const KEYS: readonly Vec[] = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));
/** Ticks for which each is held: about a person's quickest tap. */
const HOLD = 8;
/** How many futures are kept. Each wider search is tried only if the one before fails. */
const BEAM_WIDTHS = [3, 10, 30];
const LONGEST_WIN = 60 * TICK_RATE;
/** Futures that leave the player in one cell of this many pixels count as one, so the beam stays varied. */
const SAME_PLACE = 25;
/** Costs are in pixels of travel. An enemy left is worse than any way to it. */
const ENEMY_COST = 5000;
const KEY_CHANGE_COST = 3;

/** A win: the input for every tick, and where the player then is. */
export interface Plan {
  readonly inputs: readonly Vec[];
  readonly path: readonly Vec[];
}

interface Future {
  readonly before: Future | null;
  readonly keys: Vec;
  readonly path: readonly Vec[];
  readonly cost: number;
}

/** Looks for a win without a single hit. Yields after each small piece of work, so that a page can spread it over frames. */
export function* searchForWin(setup: Setup): Generator<void, Plan | null> {
  const match = new Match({ ...setup, mode: "classic" });
  const routes = new Routes(match.world);
  const start = match.save();
  for (const width of BEAM_WIDTHS) {
    const win = yield* beamSearch(match, routes, start, width);
    if (win) return planOf(win);
  }
  return null;
}

function* beamSearch(match: Match, routes: Routes, start: SavedMatch, width: number): Generator<void, Future | null> {
  let beam: { future: Future | null; saved: SavedMatch }[] = [{ future: null, saved: start }];
  for (let tick = 0; tick < LONGEST_WIN && beam.length > 0; tick += HOLD) {
    const byPlace = new Map<string, { future: Future; saved: SavedMatch }>();
    for (const { future: before, saved } of beam) {
      for (const keys of KEYS) {
        match.restore(saved);
        const path = hold(match, keys);
        if (match.state.outcome === "won") return { before, keys, path, cost: 0 };
        if (match.state.outcome === "lost") continue;
        const cost = workLeft(match, routes) + (keys === before?.keys ? 0 : KEY_CHANGE_COST);
        const place = `${Math.round(match.player.x / SAME_PLACE)} ${Math.round(match.player.y / SAME_PLACE)}`;
        const rival = byPlace.get(place);
        if (rival && rival.future.cost <= cost) continue;
        byPlace.set(place, { future: { before, keys, path, cost }, saved: match.save() });
      }
      yield;
    }
    beam = [...byPlace.values()].sort((a, b) => a.future.cost - b.future.cost).slice(0, width);
  }
  return null;
}

/** Holds the keys until they are due to change or the match ends, and returns the player's path. */
function hold(match: Match, keys: Vec): Vec[] {
  const path: Vec[] = [];
  while (path.length < HOLD && !match.state.outcome) {
    match.step(keys);
    if (match.player.alive) path.push({ x: match.player.x, y: match.player.y });
  }
  return path;
}

/** Mothers come first, since the others never run out while one lives. */
function workLeft({ player, state: { enemies } }: Match, routes: Routes): number {
  const mothers = enemies.filter(({ kind }) => kind === "mother");
  const prey = mothers.length > 0 ? mothers : enemies;
  const nearest = Math.min(ENEMY_COST, ...prey.map(({ body }) => routes.distance(player, body)));
  return (enemies.length + mothers.length) * ENEMY_COST + nearest;
}

function planOf(win: Future): Plan {
  const futures: Future[] = [];
  for (let future: Future | null = win; future; future = future.before) futures.unshift(future);
  return {
    inputs: futures.flatMap(({ keys, path }) => path.map(() => keys)),
    path: futures.flatMap(({ path }) => path),
  };
}
