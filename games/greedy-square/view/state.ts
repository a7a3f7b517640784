// The page's one game, and what the controls around it need to know of it.
import { batch, signal } from "@preact/signals";
import { openStore, stageCamera } from "../../shared/index.ts";
import { Game } from "../game.ts";
import { bestTime, PROGRESS_FORMAT, withWin } from "../progress.ts";
import { LEVELS } from "../rules/levels.ts";
import { MODES } from "../rules/match.ts";
import { STAGE } from "../rules/stage.ts";

export const camera = stageCamera(STAGE.width, STAGE.height);
export const progress = openStore(PROGRESS_FORMAT);
/** Whether the latest win beat an earlier one. */
export const newBest = signal(false);

const query = new URLSearchParams(location.search);
const fixedSeed = query.get("seed")?.match(/^\d{1,9}$/)?.[0];

export const game = new Game({
  level: LEVELS[Number(query.get("level")) - 1] ?? LEVELS[progress.value.level],
  mode: MODES.find((mode) => mode === query.get("mode")) ?? progress.value.mode,
  nextSeed: () => Number(fixedSeed ?? Math.floor(Math.random() * 1e9)),
  onWin(setup, ticks) {
    newBest.value = ticks < (bestTime(progress.value, setup) ?? 0);
    progress.update((old) => withWin(old, setup, ticks));
  },
});

/** Signals, so that a control is drawn again only when what it shows has changed. */
export const status = {
  phase: signal(game.phase),
  level: signal(game.match.setup.level),
  mode: signal(game.match.setup.mode),
  clock: signal(0),
  lives: signal(0),
  enemies: signal(0),
  canReplay: signal(false),
};

/** Once the player has moved on from what a link asked for, a reload must not go back to it. */
function forgetLink(): void {
  if (!query.has("level") && !query.has("mode")) return;
  query.delete("level");
  query.delete("mode");
  history.replaceState(null, "", `?${query}`);
}

export function publishStatus(): void {
  const { setup, state } = game.match;
  if (setup.level !== status.level.value || setup.mode !== status.mode.value) {
    const index = LEVELS.indexOf(setup.level);
    progress.update((old) => ({ ...old, mode: setup.mode, level: index < 0 ? old.level : index }));
    forgetLink();
  }
  batch(() => {
    status.phase.value = game.phase;
    status.level.value = setup.level;
    status.mode.value = setup.mode;
    status.clock.value = game.clock;
    status.lives.value = state.lives;
    status.enemies.value = state.enemies.length;
    status.canReplay.value = game.canReplay;
  });
}

publishStatus();
