import type { VNode } from "preact";
import { Choice, GamePage, HoldButton, Stage, StoreNotice, TouchStick } from "../../shared/index.ts";
import type { Phase } from "../game.ts";
import { LIVES } from "../rules/match.ts";
import { commands, holdRewind } from "./controls.ts";
import { Guide } from "./guide.tsx";
import { MapPanel } from "./map-panel.tsx";
import { Overlays } from "./overlays.tsx";
import { LevelPicker } from "./picker.tsx";
import { camera, progress, status } from "./state.ts";
import { seconds, titleOf } from "./words.ts";

/** Says so whenever the square is not moving by the player's own hand. */
const BADGES: Partial<Record<Phase, string>> = {
  rewinding: "Rewinding",
  replaying: "Replay",
  searching: "Looking ahead…",
  showing: "Autopilot",
};

function Clock(): VNode {
  return (
    <span class="figure" role="timer" aria-label="Time">
      {seconds(status.clock.value)}
    </span>
  );
}

function Scoreline(): VNode {
  const [lives, most] = [status.lives.value, LIVES[status.mode.value]];
  return (
    <div class="scoreline">
      <h2>{titleOf(status.level.value)}</h2>
      <span>{status.enemies.value} to eat</span>
      <span class="lives" role="img" aria-label={`Lives: ${lives} of ${most}`}>
        {Array.from({ length: most }, (_, life) => (
          <i key={life} class={life < lives ? "kept" : ""} />
        ))}
      </span>
      <Clock />
    </div>
  );
}

function Actions(): VNode {
  return (
    <div class="actions">
      {status.mode.value === "relaxed" && (
        <HoldButton onHold={holdRewind}>
          Rewind <kbd class="for-keys">Z</kbd>
        </HoldButton>
      )}
      <button type="button" onClick={commands.retry}>
        Retry <kbd class="for-keys">R</kbd>
      </button>
      <button type="button" onClick={commands.replay} disabled={!status.canReplay.value}>
        Replay <kbd class="for-keys">V</kbd>
      </button>
      <button type="button" onClick={commands.showMe}>
        Show me <kbd class="for-keys">H</kbd>
      </button>
    </div>
  );
}

function Badge(): VNode {
  return (
    <p class="badge" role="status">
      {BADGES[status.phase.value]}
    </p>
  );
}

export function Page(): VNode {
  const level = status.level.value;
  const modes = { classic: "Classic", relaxed: "Relaxed" };
  return (
    <GamePage
      title="Greedy Square"
      tools={<Choice label="Mode" value={status.mode.value} options={modes} onChange={commands.pickMode} />}
      side={
        <>
          <StoreNotice store={progress} />
          <LevelPicker />
          <Guide />
          <MapPanel />
        </>
      }
    >
      <div class="greedy">
        <Scoreline />
        <Stage camera={camera} label={`Level ${titleOf(level)}: your square, the enemies and their bullets`}>
          <Badge />
          <Overlays />
        </Stage>
        <p class="hint note">{level.hint}</p>
        <Actions />
        <TouchStick />
      </div>
    </GamePage>
  );
}
