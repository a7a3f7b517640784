import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Choice, Overlay } from "../../shared/index.ts";
import { GAMES, GUIDES, RIVALS, type Settings, settings } from "./settings.ts";

const RULES = {
  eight: "Pot all the solids or all the stripes, then the 8 in the pocket that you call.",
  nine: "Hit the lowest ball first. Whoever pots the 9 wins.",
  practice: "Drag any ball anywhere, and undo any shot.",
};

function Help(): VNode {
  return (
    <>
      <p class="note for-touch">Tap to aim, and drag to adjust. Pull the cue back and let go, or press Shoot.</p>
      <p class="note for-keys">
        Click or drag to aim. Pull the cue back and let go, or press <kbd>Space</kbd>. <kbd>←</kbd> <kbd>→</kbd> aim,
        finer with <kbd>Shift</kbd>. <kbd>T</kbd> aims at the next ball. <kbd>↑</kbd> <kbd>↓</kbd> set the power.{" "}
        <kbd>IJKL</kbd> move the tip and <kbd>C</kbd> centres it. <kbd>WASD</kbd> move a ball in hand. In practice,{" "}
        <kbd>N</kbd> picks the next ball and <kbd>U</kbd> undoes.
      </p>
    </>
  );
}

export function Menu({ onStart, onClose }: { onStart(): void; onClose(): void }): VNode {
  const draft = useSignal(settings.value);
  const { game, rival } = draft.value;
  const change = (part: Partial<Settings>): void => {
    draft.value = { ...draft.value, ...part };
  };
  function start(): void {
    settings.update((old) => ({ ...old, game, rival }));
    onStart();
  }
  return (
    <Overlay title="Rack them up">
      <Choice label="Game" value={game} options={GAMES} onChange={(game) => change({ game })} />
      <p>{RULES[game]}</p>
      {game !== "practice" && (
        <Choice label="Opponent" value={rival} options={RIVALS} onChange={(rival) => change({ rival })} />
      )}
      <Choice
        label="Aiming guide"
        value={settings.value.guide}
        options={GUIDES}
        onChange={(guide) => settings.update((old) => ({ ...old, guide }))}
      />
      <div class="row">
        <button type="button" class="primary" onClick={start}>
          New game
        </button>
        <button type="button" onClick={onClose}>
          Back to the table
        </button>
      </div>
      <Help />
    </Overlay>
  );
}
