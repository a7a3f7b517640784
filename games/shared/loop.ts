import { signal } from "@preact/signals";
import { frameLoop } from "carom/canvas";

/** Hiding the tab sets this, and only the player clears it, so that nobody comes back to a game under way. */
export const paused = signal(false);

/** Frames a second, measured twice a second; 0 until then. */
export const frameRate = signal(0);

export function togglePause(): void {
  paused.value = !paused.value;
}

/** For a game's main key: during a pause it only carries on. */
export function resumeOr(action: () => void): () => void {
  return () => (paused.value ? togglePause() : action());
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) paused.value = true;
});

export interface Game {
  /** Moves the game on by real seconds, at most a quarter. Not called while paused. */
  update(seconds: number): void;
  /** Called for every frame, so that a paused picture follows the window's size. */
  draw(): void;
}

/** Returns a function that stops the game. */
export function runGame(game: Game): () => void {
  let frames = 0;
  let since = performance.now();
  return frameLoop((seconds) => {
    if (!paused.value) game.update(seconds);
    game.draw();
    frames++;
    const elapsed = performance.now() - since;
    if (elapsed < 500) return;
    frameRate.value = Math.round((1000 * frames) / elapsed);
    frames = 0;
    since += elapsed;
  });
}
