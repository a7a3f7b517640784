// A busy scene for the rollback laws. As a script it plays one side of a late join, and prints what it saw:
// `collapse.ts host FILE` writes a snapshot to the file, and `collapse.ts guest FILE` starts from it.
import { readFileSync, writeFileSync } from "node:fs";
import { box, capsule, circle, tiles, World } from "carom";

/** A tower in mid-fall, beside sleepers, a swinging chain, a sensor, tiles and a swarm. */
export function collapse(seed = 1) {
  const world = new World({ gravity: { x: 0, y: -10 }, seed });
  world.add({ type: "static", shape: box(100, 1), y: -0.5 });
  world.add({
    shape: tiles(
      [
        [1, 1, 1],
        [0, 1, 1],
      ],
      1,
    ),
    x: 6,
  });
  world.add({ type: "static", shape: circle(2), x: 3, y: 1, sensor: true });
  for (let i = 0; i < 4; i++) world.add({ shape: box(1, 1), x: -30, y: 0.5 + i });
  for (let i = 0; i < 24; i++) world.add({ shape: box(1, 0.5), x: (i % 3) - 1, y: 0.25 + 0.5 * Math.floor(i / 3) });
  let a = world.add({ type: "static", shape: circle(0.1), x: -4, y: 8 });
  for (let i = 0; i < 6; i++) {
    const b = world.add({ shape: capsule(0.8, 0.1), x: -4.5 - i, y: 8 });
    world.addJoint({ type: "revolute", a, b, anchor: { x: -4 - i, y: 8 } });
    a = b;
  }
  for (let i = 0; i < 90; i++) world.step(1 / 60);
  world.add({ shape: circle(0.6), x: -5, y: 1.5, vx: 15 + 5 * world.random(), density: 8, restitution: 0.4 });
  const swarm = world.addSwarm({ radius: 0.05, mass: 0.01, restitution: 0.7, lifetime: 1.2 });
  swarm.burst({ x: 3, y: 6, count: 60, speed: 8 });
  for (let i = 0; i < 25; i++) world.step(1 / 60);
  return world;
}

/** Plays on, adding and removing at random, and returns each event and each step's hash as text. */
export function play(world: World, steps: number, between?: () => void) {
  const log: string[] = [];
  const plain = (event) => JSON.stringify(event, (_, value) => value?.index ?? value);
  const stops = ["begin", "hit", "end"].map((name) => world.on(name, (event) => log.push(name + plain(event))));
  stops.push(world.swarms[0].on("hit", (event) => log.push(plain(event))));
  for (let i = 0; i < steps; i++) {
    const chance = world.random();
    if (chance < 0.1) world.add({ shape: circle(0.3), x: 40 * chance - 2, y: 5, restitution: 0.5 });
    else if (chance < 0.15) world.bodies[7 + Math.floor(world.random() * (world.bodies.length - 7))].remove();
    else if (chance < 0.3) world.swarms[0].spawn({ x: 0, y: 7, vx: 1, vy: -20 });
    between?.();
    world.step(1 / 60);
    log.push(world.hash());
  }
  for (const stop of stops) stop();
  return log;
}

const [script, role, file] = process.argv.slice(1);
if (script?.endsWith("collapse.ts")) {
  const world = role === "host" ? collapse() : World.fromSnapshot(readFileSync(file));
  if (role === "host") writeFileSync(file, world.snapshot().bytes);
  console.log(play(world, 60).join("\n"));
}
