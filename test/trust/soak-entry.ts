// Bundled, and run on the release kernel in Node and Chromium. Both are started with `gc` exposed.
import { box, circle, tiles, World } from "carom";

/** Spawns and removes bodies, joints, tiles, members and listeners. Returns a function that runs on for some steps. */
export function churn() {
  const world = new World({ gravity: { x: 0, y: -10 } });
  world.add({ type: "static", shape: box(40, 1), y: -0.5 });
  const swarm = world.addSwarm({ radius: 0.05, lifetime: 0.1 });
  const queue = [];
  let hits = 0;
  world.on("hit", () => hits++);
  function spawn(n: number) {
    const shape = n % 7 === 0 ? tiles([[1, 1]], 0.3) : n % 2 ? circle(0.3) : box(0.5, 0.5);
    const vy = shape.kind === "tiles" ? 0 : -8;
    const body = world.add({ shape, x: 3 * (n % 4) + world.random(), y: 0.6, vy, restitution: 0.5, data: { n } });
    const stop = body.on("end", () => stop());
    if (n % 5 === 4) world.addJoint({ type: "distance", a: queue.at(-1), b: body });
    if (n % 50 === 0) world.removeSwarm(world.addSwarm({ radius: 1 }));
    swarm.spawn({ x: body.x, y: 2, vy: -40 });
    if (queue.push(body) > 3) queue.shift().remove();
  }
  return (steps: number) => {
    for (let i = 0; i < steps; i++) {
      if (i % 4 === 0) spawn(i / 4);
      world.step(1 / 60);
    }
    return { hits, memoryBytes: world.memoryBytes };
  };
}

function busyWorld() {
  const world = new World({ gravity: { x: 0, y: -10 } });
  world.add({ shape: circle(1) }).on("hit", () => world.time);
  world.step(1 / 60);
  return world;
}

/** Makes and drops worlds in one go, and returns how many of them are still there after a collection. */
export async function dropWorlds(count: number) {
  for (let i = 0; i < count - 50; i++) busyWorld();
  // A weak reference keeps its target until the task ends, so only the last few are watched.
  const watched = Array.from({ length: 50 }, () => new WeakRef(busyWorld()));
  await new Promise((resolve) => setTimeout(resolve));
  globalThis.gc();
  return watched.filter((reference) => reference.deref()).length;
}

/** Keeps worlds until one is refused, or there are `most`. */
export function holdWorlds(most: number) {
  const worlds = [];
  try {
    while (worlds.length < most) worlds.push(new World());
  } catch (error) {
    return { count: worlds.length, refusal: error.message, stepped: worlds[0]?.step(1) };
  }
  return { count: worlds.length };
}
