// Pool's long trials. The benchmark runs them in full, and the tests run a few of each.
import { CENTRE, type Level, limitTip, STRENGTHS } from "../../../games/pool/computer/strengths.ts";
import { type Decision, think } from "../../../games/pool/computer/think.ts";
import type { Stroke } from "../../../games/pool/physics/ball.ts";
import { MAX_SPEED } from "../../../games/pool/physics/constants.ts";
import { CUE_BALL, type Layout, type Table } from "../../../games/pool/physics/table.ts";
import { type Random, seeded } from "../../../games/pool/random.ts";
import { BREAK_SPOT, diamond, hasRoom, REACH, triangle, withBall } from "../../../games/pool/rules/layout.ts";
import { type Game, type Match, newMatch } from "../../../games/pool/rules/match.ts";
import { judge } from "../../../games/pool/rules/referee.ts";
import { bearing } from "../../../games/pool/vectors.ts";

export interface Trial {
  readonly layout: Layout;
  readonly stroke: Stroke;
}

const signed = (random: Random): number => 2 * random() - 1;
const randomTip = (random: Random) => limitTip({ x: signed(random) / 2, y: signed(random) / 2 });

/** A full-speed break of fifteen balls. */
export function hardBreak(random: Random): Trial {
  return { layout: triangle(random), stroke: { angle: 0, speed: MAX_SPEED, tip: CENTRE } };
}

function randomBreak(random: Random): Trial {
  const cue = { x: BREAK_SPOT.x, y: signed(random) * REACH.y };
  const layout = withBall((random() < 0.5 ? triangle : diamond)(random), CUE_BALL, cue);
  const angle = bearing(cue, [...layout.values()][1]) + 0.02 * signed(random);
  return { layout, stroke: { angle, speed: MAX_SPEED * (0.1 + 0.9 * random()), tip: randomTip(random) } };
}

/** From 2 to 16 balls, of which one in five is frozen to a cushion, and a stroke at one of them. */
export function scatteredShot(random: Random, slowest: number, fastest: number): Trial {
  const count = 2 + Math.floor(15 * random());
  let layout: Layout = new Map();
  while (layout.size < count) {
    const across = Math.max(-1, Math.min(1, 1.25 * signed(random)));
    const at = { x: signed(random) * REACH.x, y: across * REACH.y };
    if (hasRoom(layout, layout.size, at)) layout = withBall(layout, layout.size, at);
  }
  const [cue, target] = layout.values();
  const angle = bearing(cue, target) + 0.04 * signed(random);
  return { layout, stroke: { angle, speed: slowest + (fastest - slowest) * random(), tip: randomTip(random) } };
}

/** One in ten is a break; of the rest, half are gentle. */
export function randomShot(random: Random): Trial {
  const kind = random();
  return kind < 0.1 ? randomBreak(random) : scatteredShot(random, 0.05, kind < 0.55 ? 2 : MAX_SPEED);
}

export function decide(table: Table, match: Match, level: Level, random: Random): Decision {
  const thinking = think(table, match, STRENGTHS[level], random);
  let progress = thinking.next();
  while (!progress.done) progress = thinking.next();
  return progress.value;
}

/** Plays one rack between two computers, who take the break by turns as `seed` counts up. */
export function playRack(table: Table, game: Game, levels: readonly [Level, Level], seed: number): Match {
  const random = seeded(seed);
  let match = newMatch(game, levels, seed % 2 === 0 ? 0 : 1, random);
  while (match.winner === null) {
    const decision = decide(table, match, levels[match.player], random);
    match = decision.match;
    if (decision.stroke) match = judge(match, table.arrange(match.layout).play(decision.stroke), decision.call);
  }
  return match;
}
