// How real time becomes fixed steps, alike for a world, a worker's world and the frame loop.

/** Seconds. Time beyond this is dropped, so that a slow frame cannot make the next one slower. */
export const MAX_CATCH_UP = 0.25;
/** A step is due when all but this share of it has passed: sums of frame times carry rounding. */
export const ALMOST = 1e-9;
