// Shows what each of the three machines sees. You are the host, and the others steer at random.
import type { Body, Vec } from "carom";
import { Camera, drawWorld, frameLoop } from "carom/canvas";
import { categoryOf, DOWN, FRAME, JOIN, LEFT, RIGHT, SEATS, UP } from "./game.ts";
import { Match } from "./match.ts";
import type { Peer } from "./peer.ts";

const COLORS = ["#ffc93c", "#ff6250", "#4fd994"];
const color = ({ category }: Body): string => COLORS[SEATS.map(categoryOf).indexOf(category)] ?? "#8fb4d9";

const canvases = [...document.querySelectorAll("canvas")];
const cameras = canvases.map((canvas) => new Camera(canvas, { width: 16, height: 12 }));
const captions = document.querySelectorAll("output");
const weather = { delay: 6, jitter: 4, loss: 0.1 };
const match = new Match(weather, 1);

for (const slider of document.querySelectorAll("input")) {
  slider.oninput = () => Object.assign(weather, { [slider.name]: slider.valueAsNumber });
}

let join = 0;
const button = document.querySelector("button") as HTMLButtonElement;
button.onclick = () => {
  join = JOIN;
  button.disabled = true;
};

let goal: Vec | undefined;
for (const name of ["pointerdown", "pointermove", "pointerup", "pointerleave"] as const) {
  canvases[0].addEventListener(name, (event) => {
    goal = event.buttons && name !== "pointerleave" ? cameras[0].pointAt(event) : undefined;
  });
}

function steering({ world }: Peer): number {
  const disc = world.bodies.find(({ category }) => category === categoryOf(0));
  if (!goal || !disc) return 0;
  const toward = (gap: number, less: number, more: number): number => (Math.abs(gap) < 0.5 ? 0 : gap < 0 ? less : more);
  return toward(goal.x - disc.x, LEFT, RIGHT) | toward(goal.y - disc.y, DOWN, UP);
}

const held = SEATS.map(() => 0);

function play(peer: Peer): void {
  if (peer.seat !== 0) {
    if (Math.random() < 0.04) held[peer.seat] = Math.floor(Math.random() * JOIN);
    peer.play(held[peer.seat]);
  } else if (peer.play(steering(peer) | join)) join = 0;
}

let owed = 0;
frameLoop((seconds) => {
  for (owed += seconds; owed >= FRAME; owed -= FRAME) match.tick(play);
  for (const { seat, world, frame, confirmed, rollbacks } of match.peers) {
    cameras[seat].begin();
    drawWorld(cameras[seat], world, { color });
    captions[seat].value = `frames guessed ${frame - confirmed}, rollbacks ${rollbacks}`;
  }
});
