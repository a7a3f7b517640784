import { World } from "carom";

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** The dice have a world of their own, because the table's is rewound before every stroke. */
export function seeded(seed: number): Random {
  const world = new World({ seed });
  return () => world.random();
}

/** A bell curve with mean 0 and standard deviation 1. */
export const bell = (random: Random): number => 2 * (random() + random() + random()) - 3;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(random() * left.length), 1)[0]);
}
