// What runs in the worker whose calls are timed.
import { circle, World } from "carom";
import { serve } from "carom/worker";

const world = new World();

const commands = {
  fill(count: number): void {
    for (let i = 0; i < count; i++) world.add({ shape: circle(0.3), x: i % 300, y: Math.floor(i / 300), vx: 1 });
  },
};
export type Commands = typeof commands;

export function serveOn(port: Parameters<typeof serve>[0]): void {
  serve(port, world, { commands });
}
