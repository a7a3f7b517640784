/** After a stall or a hidden tab, the game goes on from where it was rather than leaping ahead. */
const LONGEST_FRAME = 0.25;

/**
 * Calls `onFrame` before each paint with the seconds since the last one, and returns a function that stops it.
 * An error thrown by `onFrame` stops it too.
 */
export function frameLoop(onFrame: (seconds: number) => void): () => void {
  let last: number | undefined;
  let stopped = false;
  requestAnimationFrame(function frame(now: number): void {
    if (stopped) return;
    onFrame(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME));
    last = now;
    requestAnimationFrame(frame);
  });
  return () => {
    stopped = true;
  };
}
