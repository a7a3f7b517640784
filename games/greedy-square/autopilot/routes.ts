import type { Vec, World } from "carom";
import { length, STAGE } from "../rules/stage.ts";
import { squareFits } from "../rules/walls.ts";

/** Pixels between grid points: under the 15 that the narrowest doors leave to spare. */
const CELL = 10;
const COLUMNS = STAGE.width / CELL + 1;
const ROWS = STAGE.height / CELL + 1;
/** Goals this close share one flood. Under a square's side, so they are never on two sides of a wall. */
const GOAL_BUCKET = 30;

const NEIGHBOURS = [-1, 0, 1].flatMap((dx) =>
  [-1, 0, 1].filter((dy) => dx || dy).map((dy) => ({ offset: dy * COLUMNS + dx, cost: CELL * length(dx, dy) })),
);

/** How far a square must travel between two places, going round the walls. */
export class Routes {
  /** The border closes the grid's outer ring, so a neighbour of an open point is always on the grid. */
  readonly #open: boolean[];
  readonly #floods = new Map<number, Float64Array>();

  constructor(world: World) {
    this.#open = Array.from({ length: COLUMNS * ROWS }, (_, point) =>
      squareFits(world, { x: (point % COLUMNS) * CELL, y: Math.floor(point / COLUMNS) * CELL }),
    );
  }

  /** In pixels, to within a few cells; `Infinity` if there is no way. */
  distance(from: Vec, goal: Vec): number {
    const bucket = Math.floor(goal.y / GOAL_BUCKET) * COLUMNS + Math.floor(goal.x / GOAL_BUCKET);
    const flood = this.#floods.get(bucket) ?? this.#flood(goal);
    this.#floods.set(bucket, flood);
    const around = Math.min(...this.#corners(from).map(({ point, gap }) => flood[point] + gap));
    return Math.max(around - GOAL_BUCKET, length(goal.x - from.x, goal.y - from.y));
  }

  /** The open grid points round a place, and how far off each is. */
  #corners({ x, y }: Vec): { point: number; gap: number }[] {
    const corners = [];
    for (let row = Math.floor(y / CELL); row <= Math.ceil(y / CELL); row++) {
      for (let column = Math.floor(x / CELL); column <= Math.ceil(x / CELL); column++) {
        const point = row * COLUMNS + column;
        if (this.#open[point]) corners.push({ point, gap: length(column * CELL - x, row * CELL - y) });
      }
    }
    return corners;
  }

  #flood(goal: Vec): Float64Array {
    const distances = new Float64Array(COLUMNS * ROWS).fill(Infinity);
    const queue: number[] = [];
    for (const { point, gap } of this.#corners(goal)) {
      distances[point] = gap;
      queue.push(point);
    }
    for (const point of queue) {
      for (const { offset, cost } of NEIGHBOURS) {
        const next = point + offset;
        // The margin keeps rounding from queueing a point again for a route of the same length.
        if (!this.#open[next] || distances[point] + cost > distances[next] - 0.01) continue;
        distances[next] = distances[point] + cost;
        queue.push(next);
      }
    }
    return distances;
  }
}
