import { box, World } from "carom";
import type { Scene, Stage } from "../scene.ts";

const PARCELS = 10;
const BELT_SPEED = 2.5;
const LAUNCH = { vx: 0.5, vy: 14.5 };

function create(): Stage {
  const world = new World({ gravity: { x: 0, y: -10 } });
  const belt = (x: number, y: number, length: number, direction: number): void => {
    const shape = box(length, 0.3, { radius: 0.15 });
    world.add({
      type: "static",
      shape,
      x,
      y,
      friction: 1,
      surfaceSpeed: direction * BELT_SPEED,
      oneWay: { x: 0, y: 1 },
    });
  };
  belt(-2, 8, 14, 1);
  belt(4.5, 4, 9, -1);
  belt(-2.5, 0, 13, -1);
  for (const x of [-9.25, 9.25]) world.add({ type: "static", shape: box(0.5, 11), x, y: 5 });

  const launcher = world.add({ type: "static", shape: box(1.5, 0.3), x: -8.25, y: 0.3, sensor: true });
  world.on("beforeStep", () => {
    for (const { body } of launcher.contacts()) if (body.data === "parcel") Object.assign(body, LAUNCH);
  });

  for (let i = 0; i < PARCELS; i++) {
    world.add({ shape: box(0.7, 0.5 + 0.3 * world.random()), x: 1.3 * i - 8, y: 9, data: "parcel" });
  }
  return { world };
}

export const conveyors: Scene = {
  name: "conveyors",
  title: "Conveyors and one-way ledges",
  description: "Belts carry parcels to a launcher, which throws them up through a one-way belt.",
  source: "features/conveyors.ts",
  view: { x: 0, y: 5, width: 22, height: 14 },
  create,
};
