// A game with nothing in it but the shared parts, which it puts in the tests' hands.
import * as kit from "../../../games/shared/index.ts";
import "../../../site/site.css";

const counts = { updates: 0, draws: 0, actions: 0, voices: 0 };
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  counts.voices++;
  start.call(this);
};

kit.runGame({ update: () => counts.updates++, draw: () => counts.draws++ });
kit.onKeys({ Space: () => counts.actions++ });
kit.mountGame(
  <kit.GamePage title="Kit">
    <kit.Slider label="Level" min={0} max={9} value={5} text="5" onChange={() => undefined} />
    <kit.TouchStick />
  </kit.GamePage>,
);

async function nextFrames(count) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

Object.assign(window, { kit, counts, nextFrames, beep: kit.sound(1, 0, 440, 0, 1) });
