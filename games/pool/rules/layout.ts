// Putting balls on the table: racks, spotting, and where a ball in hand may go.
import type { Vec } from "carom";
import { DIAMETER, FOOT_SPOT, HEAD_STRING, RADIUS, TABLE_LENGTH, TABLE_WIDTH } from "../physics/constants.ts";
import { CUE_BALL, type Layout } from "../physics/table.ts";
import { type Random, shuffled } from "../random.ts";
import { distance } from "../vectors.ts";

export const SOLIDS = [1, 2, 3, 4, 5, 6, 7];
export const STRIPES = [9, 10, 11, 12, 13, 14, 15];
export const BREAK_SPOT = { x: HEAD_STRING - 2 * DIAMETER, y: 0 };

/** Metres. No real rack is perfect, and its tiny gaps are what make each break different. */
const RACK_GAP = 1e-4;

/** The furthest that a placed ball's centre can be from the table's. */
export const REACH = { x: TABLE_LENGTH / 2 - RADIUS, y: TABLE_WIDTH / 2 - RADIUS };

function rack(rows: readonly (readonly number[])[], random: Random): Layout {
  const pitch = DIAMETER + RACK_GAP;
  const shift = (): number => (random() - 0.5) * RACK_GAP * Math.SQRT1_2;
  const layout = new Map<number, Vec>([[CUE_BALL, BREAK_SPOT]]);
  rows.forEach((row, depth) => {
    row.forEach((number, place) => {
      const x = FOOT_SPOT.x + (depth * pitch * Math.sqrt(3)) / 2;
      layout.set(number, { x: x + shift(), y: (place - (row.length - 1) / 2) * pitch + shift() });
    });
  });
  return layout;
}

/** The 8 in the middle, and one of each group in the back corners. */
export function triangle(random: Random): Layout {
  const [solid, ...solids] = shuffled(SOLIDS, random);
  const [stripe, ...stripes] = shuffled(STRIPES, random);
  const [left, right] = shuffled([solid, stripe], random);
  const rest = shuffled([...solids, ...stripes], random);
  const take = (count: number): number[] => rest.splice(0, count);
  return rack([take(1), take(2), [...take(1), 8, ...take(1)], take(4), [left, ...take(3), right]], random);
}

/** The 1 in front, and the 9 in the middle. */
export function diamond(random: Random): Layout {
  const [a, b, c, d, e, f, g] = shuffled([2, 3, 4, 5, 6, 7, 8], random);
  return rack([[1], [a, b], [c, 9, d], [e, f], [g]], random);
}

export const objectBalls = (layout: Layout): number[] => [...layout.keys()].filter((number) => number !== CUE_BALL);

export const withBall = (layout: Layout, number: number, at: Vec): Layout => new Map(layout).set(number, at);

/** Whether ball `number` could lie at `at`: between the cushions, and clear of the others. */
export function hasRoom(layout: Layout, number: number, at: Vec): boolean {
  if (!(Math.abs(at.x) <= REACH.x && Math.abs(at.y) <= REACH.y)) return false;
  return [...layout].every(([other, place]) => other === number || distance(at, place) >= DIAMETER);
}

/** Returns a ball to the table: on `home`, else the nearest free place behind it, else the nearest in front. */
export function spot(layout: Layout, number: number, home: Vec = FOOT_SPOT): Layout {
  for (const stride of [RACK_GAP, -RACK_GAP]) {
    for (let x = home.x; Math.abs(x) <= REACH.x; x += stride) {
      if (hasRoom(layout, number, { x, y: home.y })) return withBall(layout, number, { x, y: home.y });
    }
  }
  throw new Error(`There is no room to spot ball ${number}`);
}
