import { searchForWin } from "../../games/greedy-square/autopilot/search.ts";
import { foe } from "../../games/greedy-square/rules/levels.ts";
import { Match } from "../../games/greedy-square/rules/match.ts";

export const STILL = { x: 0, y: 0 };
export const RIGHT = { x: 1, y: 0 };
export const LEFT = { x: -1, y: 0 };

export function levelOf({ player = { x: 200, y: 300 }, enemies = [foe("enemy", 600, 300)], walls = [] } = {}) {
  return { name: "Test", hint: "", player, enemies, walls };
}

export function matchOf(parts = {}, { mode = "classic", seed = 1 } = {}) {
  return new Match({ level: levelOf(parts), mode, seed });
}

/** Runs the match and returns its happenings, each with its tick. `before` runs ahead of every tick. */
export function run(match, ticks, input = STILL, before = () => {}) {
  const happenings = [];
  for (let i = 0; i < ticks; i++) {
    before();
    happenings.push(...match.step(input).map((happening) => ({ ...happening, tick: match.state.tick })));
  }
  return happenings;
}

export function ticksOf(happenings, type) {
  return happenings.filter((happening) => happening.type === type).map(({ tick }) => tick);
}

/** In pixels a tick. */
export function velocityOf(body) {
  return { x: body.vx / 60, y: body.vy / 60 };
}

export function bulletVelocities(match) {
  const flat = match.bullets.velocities();
  return Array.from({ length: match.bullets.count }, (_, i) => ({ x: flat[2 * i] / 60, y: flat[2 * i + 1] / 60 }));
}

export function planFor(setup) {
  const search = searchForWin(setup);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
