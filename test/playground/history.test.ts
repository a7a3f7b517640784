import { circle, World } from "carom";
import { grab } from "carom/canvas";
import { expect, test } from "vitest";
import { History } from "../../site/playground/history.ts";

function falling() {
  const world = new World({ gravity: { x: 0, y: -10 } });
  const ball = world.add({ shape: circle(0.5) });
  const history = new History(world);
  const run = (steps) => {
    for (let i = 0; i < steps; i++) {
      world.step(1 / 60);
      history.record();
    }
  };
  return { world, ball, history, run };
}

test("scrubbing goes both ways, until a step replaces the future", () => {
  const { ball, history, run } = falling();
  run(120);
  history.goTo(60);
  expect(ball.y).toBeCloseTo(-5, 9);
  history.goTo(120);
  expect(ball.y).toBeCloseTo(-20, 9);
  history.goTo(30);
  run(1);
  expect([history.position, history.length]).toEqual([31, 32]);
});

test("only the last ten seconds are kept", () => {
  const { world, history, run } = falling();
  run(900);
  history.goTo(0);
  expect(world.time).toBeCloseTo(5, 1);
});

test("going back to a moment of dragging does not leave the body held", () => {
  const { world, history, run } = falling();
  const grip = grab(world, { x: 0, y: 0 });
  run(10);
  grip.end();
  run(10);
  history.goTo(5);
  expect(world.joints).toEqual([]);
});
