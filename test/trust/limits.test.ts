import { box, chain, circle, polygon, tiles, World } from "carom";
import { expect, test } from "vitest";
import { DT, near, times, vec } from "../support.ts";

const shape = circle(0.1);

test("G5 a world holds 2,000,000 bodies, refuses one more, and goes on", () => {
  const world = new World();
  const first = world.add({ shape });
  for (let i = 1; i < 2_000_000; i++) world.add({ shape, x: i % 1500, y: Math.floor(i / 1500) });
  expect(() => world.add({ shape })).toThrow("at most 2000000 bodies");
  first.remove();
  const heir = world.add({ shape, x: -5, vx: 60 });
  world.step(DT);
  near(heir.x, -4, 1e-12);
});

test("G5 a swarm holds 20,000,000 members, refuses one more, and goes on", () => {
  const swarm = new World().addSwarm({ radius: 0.1 });
  swarm.burst({ count: 20_000_000, speed: 1, spread: 0 });
  expect(() => swarm.spawn({})).toThrow("at most 20000000 members");
  expect(() => swarm.burst({ count: 1, speed: 1 })).toThrow("at most 20000000 members");
  swarm.remove(5);
  expect(swarm.spawn({})).toBe(20_000_000);
});

test("G5 a world holds 1,024 swarms", () => {
  const world = new World();
  const [first] = times(1024, () => world.addSwarm({ radius: 1 }));
  expect(() => world.addSwarm({ radius: 1 })).toThrow("at most 1024 swarms");
  world.removeSwarm(first);
  world.addSwarm({ radius: 1 }).spawn({ vx: 60 });
  world.step(DT);
  expect([...world.swarms.at(-1).positions()]).toEqual([1, 0]);
});

test("G5 an outline has at most 100,000 points, and tiles 100,000,000 cells", () => {
  const zigzag = times(100_001, (i) => vec(i, i % 2));
  expect(chain(zigzag.slice(1)).pieces.length).toBe(99_999);
  for (const make of [chain, polygon]) expect(() => make(zigzag)).toThrow("100000");
  expect(() => tiles(new Array(10_001).fill(new Uint8Array(10_000)), 1)).toThrow("at most 100000000 cells");
});

test("numbers reach 1e15, a step 3,600 s, a step rate 10,000, and advance catches up 0.25 s", () => {
  const world = new World();
  const body = world.add({ shape: box(1, 1), x: 1e15 });
  expect(() => Object.assign(body, { x: 1.1e15 })).toThrow("1e15");
  body.remove();
  expect(world.step(3600)).toBe(3600);
  expect(() => world.step(3601)).toThrow("at most 3600");
  expect(world.advance(60)).toBe(15);
  expect(new World({ stepRate: 10_000 }).advance(0.01)).toBe(100);
  expect(() => new World({ stepRate: 10_001 })).toThrow("from 1 to 10000");
});
