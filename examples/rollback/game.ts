// The game. All of its state is in the world, and a frame depends only on that and on the inputs.
import { box, chain, circle, World } from "carom";

/** An input is a set of these bits. Only the host's carries JOIN: it seats the third player. */
export const [LEFT, RIGHT, DOWN, UP, JOIN] = [1, 2, 4, 8, 16];
export const FRAME = 1 / 60;
export const SEATS = [0, 1, 2];
const PUSH = 40;

/** A snapshot's bytes leave out `data`, so a player's disc is known by its category. */
export const categoryOf = (seat: number): number => 2 << seat;

function addPlayer(world: World, seat: number): void {
  const [x, y] = [[-6, 6, 0][seat], [0, 0, 4.5][seat]];
  world.add({ shape: circle(0.7), x, y, category: categoryOf(seat), linearDamping: 2, restitution: 0.5 });
}

export function createGame(): World {
  const world = new World({ seed: 1 });
  const corners = [-1, 1].flatMap((side) => [-1, 1].map((end) => ({ x: 7.8 * side, y: 5.8 * side * end })));
  world.add({ shape: chain(corners, { loop: true }) });
  for (let i = 0; i < 24; i++) {
    const shape = i % 3 === 0 ? box(0.8, 0.8) : circle(0.3 + 0.15 * world.random());
    const [x, y] = [1.4 * (i % 6) - 3.5, 1.4 * Math.floor(i / 6) - 2.1];
    world.add({ shape, x, y, restitution: 0.8, linearDamping: 0.4, angularDamping: 1 });
  }
  addPlayer(world, 0);
  addPlayer(world, 1);
  return world;
}

export function playFrame(world: World, inputs: readonly number[]): void {
  if (inputs[0] & JOIN) addPlayer(world, 2);
  for (const [seat, input] of inputs.entries()) {
    const push = (less: number, more: number): number => (input & more ? PUSH : 0) - (input & less ? PUSH : 0);
    const disc = world.bodies.find(({ category }) => category === categoryOf(seat));
    disc?.applyForce({ x: push(LEFT, RIGHT), y: push(DOWN, UP) });
  }
  world.step(FRAME);
}
