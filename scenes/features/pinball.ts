import { capsule, chain, circle, cos, sin, World } from "carom";
import type { Control, Scene, Stage } from "../scene.ts";

const FLIPPER_LENGTH = 1.6;
/** How far a flipper rests below the level, and rises above it, in radians. */
const FLIPPER_DROOP = 0.5;
const BUMPER_KICK = 1;
const SERVE = { x: -3.6, y: 13, vx: 7, vy: 4 };

function addCabinet(world: World): void {
  const arch = Array.from({ length: 25 }, (_, i) => (Math.PI * i) / 24).map((angle) => ({
    x: 5 * cos(angle),
    y: 12 + 4.5 * sin(angle),
  }));
  const outline = [{ x: 2.2, y: 2.2 }, { x: 5, y: 4.2 }, ...arch, { x: -5, y: 4.2 }, { x: -2.2, y: 2.2 }];
  world.add({ shape: chain(outline), friction: 0.1 });
}

function addFlipper(world: World, side: number, label: string, keys: string[]): Control {
  const anchor = { x: 2.1 * side, y: 2 };
  const post = world.add({ type: "static", shape: circle(0.05), ...anchor });
  const shape = capsule(FLIPPER_LENGTH, 0.18, { x: (-side * FLIPPER_LENGTH) / 2 });
  const flipper = world.add({ shape, ...anchor, density: 4 });
  const hinge = world.addJoint({
    type: "revolute",
    a: post,
    b: flipper,
    anchor,
    limits: [-FLIPPER_DROOP, FLIPPER_DROOP],
  });
  const hold = (down: boolean): void => {
    hinge.motor = { speed: side * (down ? -18 : 10), maxTorque: 1500 };
  };
  hold(false);
  return { label, keys, hold };
}

function create(): Stage {
  const world = new World({ gravity: { x: 0, y: -10 } });
  addCabinet(world);
  const ball = world.add({ shape: circle(0.25), ...SERVE, restitution: 0.3, data: "ball" });

  for (const [x, y] of [
    [-2, 11],
    [2, 11],
    [0, 8.5],
  ]) {
    const bumper = world.add({ type: "static", shape: circle(0.8), x, y, restitution: 0.8 });
    bumper.on("hit", ({ b, normal }) => b.applyImpulse({ x: BUMPER_KICK * normal.x, y: BUMPER_KICK * normal.y }));
  }
  world.on("beforeStep", () => {
    if (ball.y < -1) Object.assign(ball, SERVE, { vx: 4 + 6 * world.random() });
  });

  const left = addFlipper(world, -1, "Left flipper", ["ArrowLeft", "KeyA"]);
  const right = addFlipper(world, 1, "Right flipper", ["ArrowRight", "KeyD"]);
  return { world, controls: [left, right] };
}

export const pinball: Scene = {
  name: "pinball",
  title: "Pinball",
  description: "Motor-driven flippers, bumpers and a small, fast ball that never passes through either.",
  source: "features/pinball.ts",
  view: { x: 0, y: 8, width: 12, height: 19 },
  create,
};
