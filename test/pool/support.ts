import { expect } from "vitest";

export const DEGREE = Math.PI / 180;

/** A layout from `{ number: [x, y] }`. */
export const layoutOf = (balls: Record<number, number[]>) =>
  new Map(Object.entries(balls).map(([number, [x, y]]) => [Number(number), { x, y }]));

export const stroke = (speed, { angle = 0, side = 0, height = 0 } = {}) => ({
  angle,
  speed,
  tip: { x: side, y: height },
});

export function stepUntil(table, isDone) {
  while (!isDone()) expect(table.step(), "the shot ended first").toBe(true);
}

export const stepToEvent = (table, type) => stepUntil(table, () => table.events.some((event) => event.type === type));
