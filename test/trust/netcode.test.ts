import { expect, test } from "vitest";
import { createGame, JOIN, playFrame } from "../../examples/rollback/game.ts";
import { Match } from "../../examples/rollback/match.ts";
import { sum, times } from "../support.ts";
import { Dice } from "./random-options.ts";

const [FRAMES, JOIN_AT] = [360, 100];

test.each([
  { delay: 0, jitter: 0, loss: 0 },
  { delay: 5, jitter: 6, loss: 0.2 },
  { delay: 15, jitter: 30, loss: 0.7 },
])("all three peers end on one hash: delay $delay, jitter $jitter, loss $loss", (weather) => {
  const match = new Match(weather, 1);
  const [dice, held] = [new Dice(1), [0, 0, 0]];
  const play = (peer) => {
    if (dice.chance(0.1)) held[peer.seat] = dice.below(16);
    if (peer.frame < FRAMES) peer.play(held[peer.seat] | (peer.seat === 0 && peer.frame === JOIN_AT ? JOIN : 0));
  };
  const confirmed = () => match.peers.map((peer) => peer.confirmed);
  for (let i = 0; i < 10 * FRAMES && Math.min(...confirmed()) < FRAMES; i++) match.tick(play);
  expect(confirmed()).toEqual([FRAMES, FRAMES, FRAMES]);

  // The right answer is the game played once, with no network, from what each player pressed.
  const world = createGame();
  const pressed = (frame) => match.peers.map(({ inputs, seat }) => inputs[seat][frame] ?? 0);
  for (let frame = 0; frame < FRAMES; frame++) playFrame(world, pressed(frame));
  expect(match.peers.map((peer) => peer.world.hash())).toEqual(times(3, () => world.hash()));
  expect(world.bodies.length).toBe(createGame().bodies.length + 1);
  expect(sum(match.peers.map(({ rollbacks }) => rollbacks))).toBeGreaterThan(20);
});
