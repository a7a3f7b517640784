import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import {
  GamePage,
  mountGame,
  Overlay,
  paused,
  portrait,
  runGame,
  Stage,
  StoreNotice,
  stageCamera,
} from "../shared/index.ts";
import { OUTER_LENGTH, OUTER_WIDTH } from "./physics/outline.ts";
import { seeded } from "./random.ts";
import { CueControls } from "./view/cue-controls.tsx";
import { draw } from "./view/draw.ts";
import { BallPainter } from "./view/draw-balls.ts";
import { listenToKeys } from "./view/keys.ts";
import { Menu } from "./view/menu.tsx";
import { listenToPointer } from "./view/pointer.ts";
import { Scoreboard } from "./view/scoreboard.tsx";
import { Session } from "./view/session.ts";
import { GAMES, settings } from "./view/settings.ts";
import "./view/pool.css";

const seed = Number(new URLSearchParams(location.search).get("seed")) || Date.now();
const session = new Session(settings.value, seeded(seed >>> 0));
const camera = stageCamera(OUTER_LENGTH, OUTER_WIDTH, { x: 0, y: 0, yUp: true });
const balls = new BallPainter();
const isMenuOpen = signal(false);
const canAct = (): boolean => !paused.value && !isMenuOpen.value;

function showMenu(isOpen: boolean): void {
  isMenuOpen.value = isOpen;
  paused.value = false;
}

function startGame(): void {
  session.start(settings.value);
  showMenu(false);
}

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

function App(): VNode {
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
        >
          {!isMenuOpen.value && <Result />}
        </Stage>
        <CueControls session={session} canAct={canAct()} />
        {isMenuOpen.value && <Menu onStart={startGame} onClose={() => showMenu(false)} />}
      </div>
    </GamePage>
  );
}

effect(() => camera.set({ angle: portrait.value ? -Math.PI / 2 : 0 }));
effect(() => {
  if (session.match.value.breaking) balls.straighten();
});
listenToPointer(camera, session, canAct);
listenToKeys(camera, session, canAct);
mountGame(<App />);
runGame({
  update: (seconds) => canAct() && session.update(seconds),
  draw: () => draw(camera, session, balls),
});
