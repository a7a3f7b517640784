import { drawWorld } from "carom/canvas";
import { mountGame, onKeys, runGame } from "../../games/shared/index.ts";
import { holdControls } from "./controls.tsx";
import { Page } from "./page.tsx";
import { camera, marks, nudge, peerCamera, restart, showFromAddress, showing, worldTime } from "./state.ts";
import "./style.css";

function update(seconds: number): void {
  const run = showing.value?.run;
  if (!run) return;
  holdControls(run.controls);
  run.advance(seconds);
  worldTime.value = run.world.time;
}

function draw(): void {
  if (!showing.value) return;
  const { run, particles } = showing.value;
  const { world, peer } = run;
  const { bodies, joints, swarms } = world;
  camera.begin();
  const poses = (): Float64Array => (peer ? world.poses(1) : world.poses());
  drawWorld(
    camera,
    { bodies, joints: peer ? [] : joints, swarms: swarms.slice(particles ? 1 : 0), poses },
    marks.value,
  );
  particles?.draw(swarms[0]);
  if (!peer) return;
  peerCamera.set(camera.view);
  peerCamera.begin();
  drawWorld(peerCamera, peer.picture(world), marks.value);
}

mountGame(<Page />);
onKeys({ KeyR: restart });
onKeys({ Period: () => nudge((run) => run.step()) }, { repeat: true });
runGame({ update, draw });
showFromAddress();
