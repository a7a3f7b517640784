import { type ComponentChildren, render, type VNode } from "preact";
import { IconButton } from "./controls.tsx";
import { onPad } from "./gamepad.ts";
import { onKeys } from "./keyboard.ts";
import { paused, togglePause } from "./loop.ts";
import { muted, toggleMute } from "./sound.ts";
import type { Store, StoreProblem } from "./store.ts";

/** Puts a game in the page, with P, Escape or a gamepad's Start to pause and M to mute. */
export function mountGame(game: VNode): void {
  onKeys({ KeyP: togglePause, Escape: togglePause, KeyM: toggleMute });
  onPad({ start: togglePause });
  // A control that was clicked, not tabbed to, hands Space and the arrows back to the game.
  addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    if (detail > 0 && focused?.matches("button, [type=radio], [type=checkbox]")) (focused as HTMLElement).blur();
  });
  render(game, document.querySelector("main") as HTMLElement);
}

export function PauseButton(): VNode {
  return (
    <IconButton
      icon={paused.value ? "play" : "pause"}
      label={paused.value ? "Resume" : "Pause"}
      onClick={togglePause}
    />
  );
}

export interface GamePageProps {
  title: string;
  /** Controls for the bar, before Pause and Mute. */
  tools?: ComponentChildren;
  /** A column beside the stage, or below it on a phone. */
  side?: ComponentChildren;
  /** The stage, and whatever goes above or below it. */
  children: ComponentChildren;
}

export function GamePage({ title, tools, side, children }: GamePageProps): VNode {
  return (
    <div class="game">
      <div class="game-bar row">
        <h1>{title}</h1>
        {tools && <div class="game-tools row">{tools}</div>}
        <div class="row">
          <PauseButton />
          <IconButton
            icon={muted.value ? "muted" : "sound"}
            label={muted.value ? "Unmute" : "Mute"}
            onClick={toggleMute}
          />
        </div>
      </div>
      <div class="game-body">
        <div class="game-main">{children}</div>
        {side && <aside class="game-side">{side}</aside>}
      </div>
    </div>
  );
}

const PROBLEMS: Record<StoreProblem, string> = {
  unavailable: "This browser is not letting the game save, so progress lasts only until you leave.",
  damaged: "Your saved progress cannot be read. It has been left as it is, and new progress is not being saved.",
  newer: "Your progress was saved by a newer version. It has been left as it is, and new progress is not being saved.",
};

/** Tells the player when progress is not being saved, and offers to replace what is in the way. */
export function StoreNotice<T>({ store }: { store: Store<T> }): VNode | null {
  const problem = store.problem.value;
  if (!problem) return null;
  return (
    <div class="notice row" role="status">
      {PROBLEMS[problem]}
      {problem !== "unavailable" && (
        <button type="button" onClick={store.overwrite}>
          Replace saved progress
        </button>
      )}
    </div>
  );
}
