// The world that the tests run in a worker, in Node and in Chromium alike.
import { box, circle, World } from "carom";
import { serve } from "carom/worker";

export function drop() {
  const world = new World({ gravity: { x: 0, y: -10 } });
  const floor = world.add({ type: "static", shape: box(20, 1), y: -0.5, data: "floor" });
  const ball = world.add({ shape: circle(0.5), y: 10.5, vx: 0.6, restitution: 0.75, friction: 0, data: "ball" });
  return { world, floor, ball };
}

export function serveDrop(port) {
  const { world, floor, ball } = drop();
  const commands = {
    hash: () => world.hash(),
    set: (values) => void Object.assign(ball, values),
    shout: (words) => host.emit("shout", words),
    replaceBall() {
      ball.remove();
      world.step(1 / 60);
      world.add({ shape: box(1, 2), x: 4, y: 3, sensor: true, data: "crate" });
    },
    addExtras() {
      world.addJoint({ type: "distance", a: floor, b: ball, anchorA: { x: 1, y: 0 }, anchorB: { x: 0, y: 10.5 } });
      world.addSwarm({ radius: 0.1, gravityScale: 0 }).spawn({ x: 5, y: 5, vx: 60, vy: 0 });
    },
    later: async (value) => new Promise((resolve) => setTimeout(resolve, 1, value)),
    unsendable: () => () => 0,
    failNextStep() {
      const stop = world.on("beforeStep", () => {
        stop();
        throw new Error("A listener went wrong");
      });
    },
    crash: () =>
      new Promise(() => {
        setTimeout(() => {
          throw new Error("Out of the blue");
        });
      }),
  };
  const host = serve(port, world, { commands, describe: (body) => body.data });
}
