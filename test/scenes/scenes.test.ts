import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { benchmarkScenes, comparisonScenes, featureScenes, scenes } from "../../scenes/index.ts";
import { expectFinite, record, run } from "../support.ts";

const stage = (name: string) => scenes.find((scene) => scene.name === name).create();
const tagged = (world, data: string) => world.bodies.filter((body) => body.data === data);
const moving = (world) => world.bodies.filter(({ type }) => type === "dynamic");

test("every scene has its own name, and a source file", () => {
  expect(new Set(scenes.map(({ name }) => name)).size).toBe(scenes.length);
  expect(scenes.filter(({ source }) => !existsSync(new URL(`../../scenes/${source}`, import.meta.url)))).toEqual([]);
});

test("the benchmark's scenes have the numbers of bodies that they are known by", () => {
  const counts = benchmarkScenes.map(({ name, layout }) => [
    name,
    layout().bodies.filter(({ type }) => type === "dynamic").length,
  ]);
  expect(Object.fromEntries(counts)).toEqual({
    pyramid: 1830,
    tumbler: 2000,
    joints: 1560,
    ballpit: 4000,
    gas: 5000,
    arena: 5500,
    "arena-swarm": 5500,
    storm: 100_500,
    heap: 2000,
    ragdolls: 2200,
    game: 85,
    sleepers: 20_100,
    "tile-world": 0,
  });
});

test.each([...featureScenes, ...comparisonScenes])(
  "$name keeps its bodies in view for six seconds",
  ({ create, view }) => {
    const { world } = create();
    run(world, 6);
    expectFinite(world.bodies);
    const outside = ({ x, y }) => Math.abs(x - view.x) > view.width / 2 || Math.abs(y - view.y) > view.height / 2;
    expect(
      moving(world)
        .filter(outside)
        .map(({ x, y }) => ({ x, y })),
    ).toEqual([]);
  },
);

test.each(["car", "pinball", "conveyors", "fountain", "game", "tile-world"])(
  "%s replays exactly after a rollback",
  (name) => {
    const { world } = stage(name);
    run(world, 0.5);
    const snapshot = world.snapshot();
    const hashes = [1, 2].map(() => {
      world.restore(snapshot);
      run(world, 0.5);
      return world.hash();
    });
    expect(hashes[1]).toBe(hashes[0]);
  },
);

describe("each scene shows what it says", () => {
  test("the bridge carries its crates, and breaks under the boulder", () => {
    const { world, controls } = stage("bridge");
    const breaks = record(world, "break");
    run(world, 4);
    expect([breaks.length, moving(world).every(({ y }) => y > -2)]).toEqual([0, true]);
    controls[0].hold(true);
    run(world, 3);
    expect(breaks.length).toBeGreaterThan(0);
  });

  test("the car crosses the hills upright, and obeys a pedal", () => {
    const { world, controls } = stage("car");
    const [chassis] = tagged(world, "chassis");
    let tilt = 0;
    run(world, 20, () => (tilt = Math.max(tilt, Math.abs(chassis.angle))));
    expect(tilt).toBeLessThan(1.2);
    controls[0].hold(true);
    run(world, 6);
    expect(chassis.x).toBeLessThan(-15);
    controls[0].hold(false);
    controls[1].hold(true);
    run(world, 8);
    expect(chassis.x).toBeGreaterThan(10);
  });

  test("a flipper sends the ball up the table", () => {
    const { world, controls } = stage("pinball");
    const [ball] = tagged(world, "ball");
    run(world, 0.3);
    Object.assign(ball, { x: -1, y: 1.95, vx: 0, vy: 0 });
    run(world, 0.1);
    controls[0].hold(true);
    let top = 0;
    run(world, 1, () => (top = Math.max(top, ball.y)));
    expect(top).toBeGreaterThan(7);
  });

  test("every parcel goes round the conveyors and back to the top", () => {
    const { world } = stage("conveyors");
    const [low, back] = [new Set(), new Set()];
    run(world, 50, () => {
      for (const parcel of tagged(world, "parcel")) {
        if (parcel.y < 1) low.add(parcel);
        if (low.has(parcel) && parcel.y > 8 && parcel.x > 0) back.add(parcel);
      }
    });
    expect(back.size).toBe(10);
  });

  test("the fountain turns its wheel", () => {
    const { world } = stage("fountain");
    run(world, 4);
    expect(Math.abs(tagged(world, "wheel")[0].spin)).toBeGreaterThan(0.3);
  });

  test("no disc gets past its plank", () => {
    const { world } = stage("tunnelling");
    const bodies = moving(world);
    run(world, 10, () => expect(bodies.filter((disc, i) => i % 2 === 0 && disc.x > bodies[i + 1].x).length).toBe(0));
  });
});
