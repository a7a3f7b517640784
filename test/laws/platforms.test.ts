import { box, capsule, chain, circle } from "carom";
import { addFloor, near, points, run, vec } from "../support.ts";
import { law } from "./frames.ts";

const JUMPERS = [box(0.6, 1), circle(0.5), capsule(0.5, 0.25, { angle: Math.PI / 2 })];

for (const platform of [box(4, 0.2, { y: 1.9 }), chain(points([-2, 2], [0.1, 2], [2, 2]))]) {
  for (const shape of JUMPERS) {
    law(`E7 a ${shape.kind} lands on a one-way ${platform.kind} only from above`, (frame) => {
      const world = frame.earth();
      addFloor(world);
      world.add({ type: "static", shape: platform, oneWay: vec(0, 1) });
      const body = world.add({ shape, y: 0.5, fixedRotation: true });
      for (const [speed, landing] of [
        [5.5, 0.5],
        [6.2, 0.5],
        [7, 2.5],
      ]) {
        body.launch(0, speed);
        let peak = 0;
        run(world, 2, () => {
          peak = Math.max(peak, body.y);
        });
        near(peak, 0.5 + speed ** 2 / 20, 0.01, `the peak from ${speed} m/s`);
        near(body.y, landing, 0.01, `the landing from ${speed} m/s`);
      }
    });
  }
}
