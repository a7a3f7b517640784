// Watches a pool shot for anything that real balls cannot do.
import type { Vec } from "carom";
import { DIAMETER, RADIUS } from "../../../games/pool/physics/constants.ts";
import { CUSHIONS, POCKETS } from "../../../games/pool/physics/outline.ts";
import { ballAt, type Recording, record } from "../../../games/pool/physics/recording.ts";
import type { Table } from "../../../games/pool/physics/table.ts";
import { REACH } from "../../../games/pool/rules/layout.ts";
import { along, between, cross, distance, dot, toward } from "../../../games/pool/vectors.ts";
import type { Trial } from "./trials.ts";

/** The worst that was seen in a shot. Lengths are in metres. */
export interface Audit {
  /** The largest rise from one event to the next, as a share of the stroke's energy. */
  readonly energyRise: number;
  /** Of two balls, or of a ball and a cushion. */
  readonly overlap: number;
  readonly escapes: number;
  readonly steps: number;
}

/** A shot that takes this many steps is counted as one that never ends. */
const MAX_STEPS = 20_000;

function distanceToEdge(at: Vec, from: Vec, to: Vec): number {
  const way = toward(from, to);
  return distance(at, along(from, way, Math.max(0, Math.min(distance(from, to), dot(between(from, at), way)))));
}

const isBetweenCushions = (at: Vec, slack: number): boolean =>
  Math.abs(at.x) <= REACH.x + slack && Math.abs(at.y) <= REACH.y + slack;

const isOnSlate = (at: Vec): boolean =>
  isBetweenCushions(at, RADIUS) ||
  POCKETS.some(({ mouth, brink, inward, width }) => {
    const inJaws = distance(at, mouth) < width && Math.abs(cross(inward, between(mouth, at))) < width / 2;
    return inJaws && dot(between(brink, at), inward) < 1e-6;
  });

function overlapAmong(places: readonly Vec[]): number {
  let worst = 0;
  places.forEach((at, i) => {
    for (let j = 0; j < i; j++) worst = Math.max(worst, DIAMETER - distance(at, places[j]));
    if (isBetweenCushions(at, 0)) return;
    for (const corners of CUSHIONS) {
      corners.forEach((from, k) => {
        worst = Math.max(worst, RADIUS - distanceToEdge(at, from, corners[(k + 1) % corners.length]));
      });
    }
  });
  return worst;
}

/** The balls at every event, and half way between each event and the next. */
function* samples(recording: Recording): Generator<Vec[]> {
  let previous = 0;
  for (const { time, balls } of recording.keyframes) {
    yield [...balls.keys()].map((number) => ballAt(recording, number, (previous + time) / 2) as Vec);
    yield [...balls.values()];
    previous = time;
  }
}

export function audit(table: Table, { layout, stroke }: Trial): Audit {
  const energy = (): number => table.balls.reduce((sum, ball) => sum + ball.energy, 0);
  table.arrange(layout).strike(stroke);
  const initial = energy();
  let [before, energyRise, steps, overlap, escapes] = [initial, 0, 0, 0, 0];
  while (steps < MAX_STEPS && table.step()) {
    steps++;
    energyRise = Math.max(energyRise, (energy() - before) / initial);
    before = energy();
  }
  if (steps === MAX_STEPS) return { energyRise, overlap, escapes, steps };

  for (const places of samples(record(table, stroke))) {
    overlap = Math.max(overlap, overlapAmong(places));
    if (!places.every(isOnSlate)) escapes = 1;
  }
  return { energyRise, overlap, escapes, steps };
}

/** Allows rounding error in the energy, and the tenth of a millimetre that a lasting contact gives when spin presses it. */
export const isLawful = ({ energyRise, overlap, escapes, steps }: Audit): boolean =>
  energyRise < 1e-9 && overlap < 1e-4 && escapes === 0 && steps < MAX_STEPS;
