import { MAX_CATCH_UP } from "../catch-up.ts";

/**
 * Calls `onFrame` before each paint with the seconds since the last one, and returns a function that stops it.
 * An error thrown by `onFrame` stops it too. A stall or a hidden tab counts as at most a quarter of a second.
 */
export function frameLoop(onFrame: (seconds: number) => void): () => void {
  let last: number | undefined;
  let stopped = false;
  requestAnimationFrame(function frame(now: number): void {
    if (stopped) return;
    onFrame(Math.min((now - (last ?? now)) / 1000, MAX_CATCH_UP));
    last = now;
    requestAnimationFrame(frame);
  });
  return () => {
    stopped = true;
  };
}
