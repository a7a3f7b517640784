// The five letters as solid outlines, 4 high, standing on y = 0 from x = 0.
import { cos, polygon, type Shape, sin, type Vec } from "carom";

const path = (...points: [number, number][]): Vec[] => points.map(([x, y]) => ({ x, y }));

/** From one angle to another, in degrees. */
function arc(x: number, y: number, radius: number, from: number, to: number): Vec[] {
  const sides = Math.ceil(Math.abs(to - from) / 9);
  return Array.from({ length: sides + 1 }, (_, i) => {
    const angle = ((from + ((to - from) * i) / sides) * Math.PI) / 180;
    return { x: x + radius * cos(angle), y: y + radius * sin(angle) };
  });
}

export interface Letter {
  readonly shape: Shape;
  readonly width: number;
}

export const LETTERS: readonly Letter[] = [
  {
    shape: polygon([
      // Square-shouldered, because a round C rolls onto its back.
      ...arc(1.2, 2.8, 1.2, 90, 180),
      ...arc(1.2, 1.2, 1.2, 180, 270),
      ...path([3.4, 0], [3.4, 1.1]),
      ...arc(1.55, 1.5, 0.4, 270, 180),
      ...arc(1.55, 2.5, 0.4, 180, 90),
      ...path([3.4, 2.9], [3.4, 4]),
    ]),
    width: 3.4,
  },
  {
    shape: polygon(path([0, 0], [1.2, 0], [1.4, 0.7], [2.7, 0.7], [2.9, 0], [4.1, 0], [2.8, 4], [1.3, 4]), {
      holes: [path([1.65, 1.6], [2.45, 1.6], [2.05, 2.95])],
    }),
    width: 4.1,
  },
  {
    shape: polygon(
      [
        ...path([0, 4], [0, 0], [1.15, 0], [1.15, 1.3], [1.5, 1.3], [2.2, 0], [3.5, 0]),
        ...arc(1.95, 2.65, 1.35, -60, 90),
      ],
      { holes: [[...path([1.15, 3.05], [1.15, 2.25]), ...arc(1.8, 2.65, 0.4, -90, 90)]] },
    ),
    width: 3.5,
  },
  { shape: polygon(arc(2, 2, 2, 4.5, 355.5), { holes: [arc(2, 2, 0.9, 4.5, 355.5)] }), width: 4 },
  {
    shape: polygon(
      path(
        [0, 0],
        [1.1, 0],
        [1.1, 2.2],
        [2.2, 0.7],
        [3.3, 2.2],
        [3.3, 0],
        [4.4, 0],
        [4.4, 4],
        [3.3, 4],
        [2.2, 2.4],
        [1.1, 4],
        [0, 4],
      ),
    ),
    width: 4.4,
  },
];
