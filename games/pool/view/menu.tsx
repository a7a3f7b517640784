import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Choice, Overlay } from "../../shared/index.ts";
import { GAMES, GUIDES, RIVALS, type Settings, settings } from "./settings.ts";

const RULES = {
  eight: "Pot all the solids or all the stripes, then the 8 in the pocket that you call.",
  nine: "Hit the lowest ball first. Whoever pots the 9 wins.",
  practice: "Drag any ball anywhere, and undo any shot.",
};

const KEYS = {
  "← →": "Aim; finer with Shift",
  T: "Aim at the next ball",
  "↑ ↓": "Power",
  Space: "Shoot",
  IJKL: "Move the tip",
  C: "Centre the tip",
  WASD: "Move a ball in hand",
};
const PRACTICE_KEYS = { ...KEYS, WASD: "Move a ball", N: "Pick the next ball", U: "Undo" };

function Help({ keys }: { keys: Record<string, string> }): VNode {
  return (
    <>
      <p class="note">
        <span class="for-touch">Tap</span>
        <span class="for-keys">Click</span> or drag to aim. Pull the cue back and let go, or press Shoot.
      </p>
      <ul class="pool-keys note for-keys">
        {Object.entries(keys).map(([key, use]) => (
          <li key={key}>
            <kbd>{key}</kbd> {use}
          </li>
        ))}
      </ul>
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
      <Help keys={game === "practice" ? PRACTICE_KEYS : KEYS} />
    </Overlay>
  );
}
