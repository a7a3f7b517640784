import { box, circle, cos, sin, World } from "carom";
import type { Scene, Stage } from "../scene.ts";

const BALLS = 5;
const RADIUS = 0.5;
const STRING = 4;
/** Of the first ball, in radians. */
const LIFT = 0.9;

function create(): Stage {
  const world = new World({ gravity: { x: 0, y: -10 } });
  const frame = world.add({ type: "static", shape: box(6, 0.2), y: 0.1 });
  for (let i = 0; i < BALLS; i++) {
    const hook = { x: (i - (BALLS - 1) / 2) * 2 * RADIUS, y: 0 };
    const swing = i === 0 ? LIFT : 0;
    const centre = { x: hook.x - STRING * sin(swing), y: -STRING * cos(swing) };
    const ball = world.add({ shape: circle(RADIUS), ...centre, restitution: 1, friction: 0 });
    world.addJoint({ type: "distance", a: frame, b: ball, anchorA: hook, anchorB: centre });
  }
  return { world };
}

export const cradle: Scene = {
  name: "cradle",
  title: "Newton's cradle",
  description: "One ball in, one ball out: the hit passes along the row at its true instant.",
  source: "features/cradle.ts",
  view: { x: 0, y: -2.2, width: 13, height: 7 },
  create,
};
