import type { VNode } from "preact";
import { GamePage, Overlay, paused, portrait, Stage, StoreNotice } from "../../shared/index.ts";
import { OUTER_LENGTH, OUTER_WIDTH } from "../physics/outline.ts";
import { CueControls } from "./cue-controls.tsx";
import { Menu } from "./menu.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { GAMES, settings } from "./settings.ts";
import { camera, isMenuOpen, session, showMenu, startGame } from "./state.ts";

function Result(): VNode | null {
  const { winner, names } = session.match.value;
  if (winner === null) return null;
  return (
    <Overlay title={`${names[winner]} won`}>
      <button type="button" class="primary" onClick={() => session.nextRack()}>
        Next rack <kbd class="for-keys">Space</kbd>
      </button>
    </Overlay>
  );
}

export function Page(): VNode {
  const { game, layout } = session.match.value;
  const menuButton = (
    <button type="button" aria-expanded={isMenuOpen.value} onClick={() => showMenu(!isMenuOpen.value)}>
      Menu
    </button>
  );
  return (
    <GamePage title={GAMES[game]} tools={menuButton}>
      <StoreNotice store={settings} />
      <Scoreboard session={session} />
      <div class="pool-play">
        <Stage
          camera={camera}
          label={`A pool table with ${layout.size} balls on it`}
          aspect={portrait.value ? OUTER_WIDTH / OUTER_LENGTH : OUTER_LENGTH / OUTER_WIDTH}
          whenPaused={isMenuOpen.value ? false : undefined}
        >
          {!paused.value && <Result />}
        </Stage>
        <CueControls session={session} />
        {isMenuOpen.value && <Menu onStart={startGame} onClose={() => showMenu(false)} />}
      </div>
    </GamePage>
  );
}
