// The strokes that the computer thinks of trying.
import type { Vec } from "carom";
import type { Stroke } from "../physics/ball.ts";
import { DIAMETER } from "../physics/constants.ts";
import { CUE_BALL, type Table } from "../physics/table.ts";
import { type Call, isOnTheEight, type Match, mayPlace, place, targets } from "../rules/match.ts";
import { along, bearing, distance, dot, heading, toward, turn } from "../vectors.ts";
import { chanceFrom, type Line, linesOf, potsFrom } from "./pots.ts";
import { CENTRE, type Strength } from "./strengths.ts";

/** Metres behind the ghost ball, and radians off straight, at which to try a ball in hand. A slight cut lets it travel. */
const HAND_DISTANCES = [0.25, 0.1];
const HAND_CUTS = [0.25, -0.25, 0.7, -0.7];
/** How far off centre to strike a ball for safety, in diameters, and how fast. */
const SAFETY_OFFSETS = [0, 0.5, -0.5, 0.85, -0.85];
const SAFETY_SPEEDS = [0.8, 1.5, 2.6];
const SAFETY_BALLS = 3;
const KICK_DIRECTIONS = 120;
const KICK_SPEED = 2.8;
const PUSH_DIRECTIONS = 12;
const PUSH_SPEED = 0.5;

export interface Idea {
  /** The match, with the cue ball placed if it was in hand. */
  readonly match: Match;
  readonly stroke: Stroke;
  readonly call: Call;
}

const placeOf = (match: Match, number: number): Vec => match.layout.get(number) as Vec;

/** The places worth putting a ball in hand, best first. */
export function placements(match: Match, { aimError, pots }: Strength): Match[] {
  const options = linesOf(match.layout, targets(match)).flatMap((line) => {
    const straight = bearing(line.way, CENTRE);
    return HAND_DISTANCES.flatMap((back) => HAND_CUTS.map((cut) => along(line.ghost, heading(straight + cut), back)))
      .filter((at) => mayPlace(match, CUE_BALL, at))
      .map((at) => ({ at, chance: chanceFrom(match.layout, at, line, aimError) }))
      .filter(({ chance }) => chance > 0)
      .slice(0, 2);
  });
  options.sort((a, b) => b.chance - a.chance);
  return options.slice(0, pots).map(({ at }) => place(match, CUE_BALL, at));
}

/** Plays the stroke as far as first contact, and turns the aim by what throw did to the object ball's line. */
function allowForThrow(table: Table, cue: Vec, line: Line, stroke: Stroke): Stroke {
  table.strike(stroke);
  while (table.events.length === 0 && table.step());
  if (table.events[0]?.type !== "ball") return stroke;
  const struck = table.balls.find(({ number }) => number === line.ball);
  if (!struck || struck.phase === "resting") return stroke;
  const stray = turn(line.way, { x: struck.body.vx, y: struck.body.vy });
  const fullness = dot(toward(cue, line.ghost), line.way);
  return { ...stroke, angle: stroke.angle + (stray * DIAMETER * fullness) / distance(cue, line.ghost) };
}

/** The `count` easiest pots, at each speed and spin. `table` must hold the match's layout. */
export function* pots(table: Table, match: Match, strength: Strength, count: number): Generator<Idea> {
  const cue = placeOf(match, CUE_BALL);
  for (const line of potsFrom(match.layout, targets(match), strength.aimError).slice(0, count)) {
    const call = isOnTheEight(match) ? { pocket: line.pocket } : {};
    const angle = bearing(cue, line.ghost);
    for (const speed of strength.speeds) {
      for (const tip of strength.tips)
        yield { match, call, stroke: allowForThrow(table, cue, line, { angle, speed, tip }) };
    }
  }
}

function plain(match: Match, angle: number, speed: number, call: Call = {}): Idea {
  return { match, stroke: { angle, speed, tip: CENTRE }, call: isOnTheEight(match) ? { pocket: 0 } : call };
}

/** Full and thin hits on the nearest legal balls. */
export function safeties(match: Match): Idea[] {
  const cue = placeOf(match, CUE_BALL);
  const balls = targets(match).map((number) => placeOf(match, number));
  balls.sort((a, b) => distance(cue, a) - distance(cue, b));
  return balls.slice(0, SAFETY_BALLS).flatMap((ball) => {
    const angles = SAFETY_OFFSETS.map((offset) => bearing(cue, ball) + (offset * DIAMETER) / distance(cue, ball));
    return angles.flatMap((angle) => SAFETY_SPEEDS.map((speed) => plain(match, angle, speed)));
  });
}

const allRound = (count: number): number[] => Array.from({ length: count }, (_, i) => (2 * Math.PI * i) / count);

/** Off the cushions in every direction, for when no legal ball can be seen. */
export const kicks = (match: Match): Idea[] =>
  allRound(KICK_DIRECTIONS).map((angle) => plain(match, angle, KICK_SPEED));

export const pushOuts = (match: Match): Idea[] =>
  allRound(PUSH_DIRECTIONS).map((angle) => plain(match, angle, PUSH_SPEED, { pushOut: true }));

/** Full on the front ball, from `across` metres off the table's long axis. */
export function breakOff(racked: Match, across: number, { breakSpeed }: Strength): Idea {
  const match = place(racked, CUE_BALL, { x: placeOf(racked, CUE_BALL).x, y: across });
  const front = targets(match)
    .map((number) => placeOf(match, number))
    .reduce((a, b) => (a.x < b.x ? a : b));
  const stroke = { angle: bearing(placeOf(match, CUE_BALL), front), speed: breakSpeed, tip: { x: 0, y: -0.1 } };
  return { match, stroke, call: {} };
}
