import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { box, circle, World } from "carom";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { anySeed, DT, forAll, run, times, vec } from "../support.ts";
import { collapse, play } from "./collapse.ts";

test("F1 the scene is in mid-collapse, with sleepers and a swarm", () => {
  const world = collapse();
  expect(world.bodies.filter((body) => body.type === "dynamic" && body.sleeping).length).toBeGreaterThanOrEqual(4);
  expect(world.bodies.filter((body) => Math.abs(body.vx) > 1).length).toBeGreaterThan(5);
  expect(world.swarms[0].count).toBe(60);
});

test("F1 a restored world repeats the unbroken run", () => {
  forAll(
    { seed: anySeed, lead: fc.nat(30) },
    ({ seed, lead }) => {
      const [unbroken, world] = [collapse(seed), collapse(seed)];
      for (const each of [unbroken, world]) play(each, lead);
      const expected = play(unbroken, 60);
      const snapshot = world.snapshot();
      play(world, 20);
      world.bodies[1].setTile(0, 0, false);
      world.bodies[4].remove();
      world.joints[0]?.remove();
      world.gravity = vec(3, 3);
      world.addSwarm({ radius: 0.1 }).burst({ x: 0, y: 9, count: 5000, speed: 1 });
      times(300, (i) => world.add({ shape: box(1, 1), x: 2 * i, y: 20 }));
      run(world, 0.1);
      for (let again = 0; again < 2; again++) {
        world.restore(snapshot);
        expect(play(world, 60)).toEqual(expected);
      }
    },
    5,
  );
});

test("F1 so does a world made from a snapshot's bytes", () => {
  forAll(
    { seed: anySeed, lead: fc.nat(30) },
    ({ seed, lead }) => {
      const world = collapse(seed);
      play(world, lead);
      expect(play(World.fromSnapshot(world.snapshot().bytes), 60)).toEqual(play(world, 60));
    },
    5,
  );
});

test("F1 so does one in another process", () => {
  const folder = mkdtempSync(join(tmpdir(), "carom-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const script = fileURLToPath(new URL("collapse.ts", import.meta.url));
  const [host, guest] = ["host", "guest"].map((role) =>
    execFileSync(process.execPath, ["--import", "tsx", script, role, join(folder, "snapshot")], { encoding: "utf8" }),
  );
  expect(host).toContain("hit{");
  expect(guest).toBe(host);
});

const OBSERVATIONS = {
  queries(world) {
    world.raycast(vec(-40, 1), vec(20, 2));
    world.raycastAll(vec(0, 20), vec(1, -2));
    world.shapecast(circle(0.5), { x: 0, y: 20, angle: 0 }, vec(0, 0));
    world.queryPoint(vec(0, 0.3));
    world.queryBox(vec(-40, -1), vec(10, 10));
    world.queryShape(box(3, 3), { x: 1, y: 1, angle: 1 });
  },
  reads: (world) => world.bodies.map((body) => [body.contacts(), body.centerOfMass, body.drawPose, body.inertia]),
  poses: (world) => [world.poses(0.3), world.swarms[0].positions(0.3), world.swarms[0].ages()],
  snapshots: (world) => [world.snapshot().bytes, world.toJSON()],
  "restores to the present": (world) => world.restore(world.snapshot()),
  "other worlds": (world) => World.fromSnapshot(world.snapshot().bytes).step(0.1),
};

test.each(Object.keys(OBSERVATIONS))("F3 %s change no hash", (name) => {
  const world = collapse();
  expect(play(world, 40, () => OBSERVATIONS[name](world))).toEqual(play(collapse(), 40));
});

test("F3 listeners change no hash", () => {
  const [watched, unwatched] = [collapse(), collapse()];
  for (const source of [watched, ...watched.bodies]) {
    for (const name of ["begin", "hit", "end"]) source.on(name, () => {});
  }
  watched.on("beforeStep", () => {});
  watched.swarms[0].on("hit", () => {});
  for (let i = 0; i < 60; i++) {
    for (const world of [watched, unwatched]) world.step(DT);
    expect(watched.hash()).toBe(unwatched.hash());
  }
});
