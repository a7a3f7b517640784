/** A point or a direction. */
export interface Vec {
  readonly x: number;
  readonly y: number;
}

/** A place and a turn, in radians from +x toward +y. */
export interface Pose extends Vec {
  readonly angle: number;
}

/** Frozen, so that writing to a vector read from the engine throws rather than doing nothing. */
export function frozenVec(x: number, y: number): Vec {
  return Object.freeze({ x, y });
}
