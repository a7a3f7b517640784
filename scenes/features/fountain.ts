import { box, circle, World } from "carom";
import type { Scene, Stage } from "../scene.ts";

const DROPS_A_SECOND = 3000;
const LIFETIME = 5;

function create(): Stage {
  const world = new World({ gravity: { x: 0, y: -10 } });
  const basin = [box(24, 1, { y: -0.5 }), box(0.5, 3, { x: -11.75, y: 1.5 }), box(0.5, 3, { x: 11.75, y: 1.5 })];
  const ground = world.add({ type: "static", shape: basin });
  for (const [x, y, radius] of [
    [6.5, 2, 1.2],
    [2.5, 1, 0.8],
    [9, 4.5, 0.6],
  ]) {
    world.add({ type: "static", shape: circle(radius), x, y });
  }

  const hub = { x: 1.5, y: 6 };
  const paddles = [0, 1, 2].map((i) => box(5, 0.15, { angle: (i * Math.PI) / 3 }));
  const wheel = world.add({ shape: paddles, ...hub, angularDamping: 0.5, data: "wheel" });
  world.addJoint({ type: "revolute", a: ground, b: wheel, anchor: hub });

  const water = world.addSwarm({ radius: 0.04, restitution: 0.45, lifetime: LIFETIME, mass: 0.0002 });
  world.on("beforeStep", ({ dt }) => {
    const count = Math.round(DROPS_A_SECOND * dt);
    water.burst({ x: -8, y: 0.3, count, speed: 15.5 + world.random(), angle: 1.25, spread: 0.14 });
  });
  return { world };
}

export const fountain: Scene = {
  name: "fountain",
  title: "Fountain",
  description: "A swarm of droplets with mass turns a water wheel and splashes off the rocks.",
  source: "features/fountain.ts",
  view: { x: 0, y: 7, width: 26, height: 17 },
  create,
};
