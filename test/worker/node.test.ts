import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { RemoteWorld, serve } from "carom/worker";
import { build } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { drop } from "./serve-drop.ts";

let outDir: string;
let remote: RemoteWorld;

// Node 20 runs no TypeScript, so the worker is bundled first.
beforeAll(async () => {
  outDir = await mkdtemp(join(tmpdir(), "carom-worker-"));
  await build({
    configFile: false,
    logLevel: "error",
    resolve: { tsconfigPaths: true },
    build: {
      ssr: fileURLToPath(new URL("node-worker.ts", import.meta.url)),
      outDir,
      rolldownOptions: { output: { entryFileNames: "worker.mjs" } },
    },
    ssr: { noExternal: true },
  });
});
afterAll(() => rm(outDir, { recursive: true }));
beforeEach(() => {
  remote = new RemoteWorld(new Worker(join(outDir, "worker.mjs")));
});
afterEach(() => remote.terminate());

/** Requests are answered in order, so this waits for all the earlier ones. */
const settled = () => remote.call("hash");

test("the worker's world has the same bits and poses as one stepped here", async () => {
  const { world } = drop();
  for (let i = 0; i < 200; i++) world.step(1 / 60);
  await remote.step(200);
  expect(await remote.call("hash")).toBe(world.hash());
  expect(remote.time).toBe(world.time);
  expect([...remote.poses()]).toEqual([...world.poses()]);
  expect(remote.poses(0.25)[4]).toBeCloseTo(world.poses(0.25)[4], 12);
});

test("the page sees bodies come and go, with their shapes, data and flags", async () => {
  const seen = () => remote.bodies.map(({ data, type, sensor, shapes }) => [data, type, sensor, shapes[0].kind]);
  expect(seen()).toEqual([]);
  await remote.ready;
  expect(seen()).toEqual([
    ["floor", "static", false, "box"],
    ["ball", "dynamic", false, "circle"],
  ]);
  await remote.call("replaceBall");
  expect(seen()[1]).toEqual(["crate", "dynamic", true, "box"]);
  const { index } = remote.bodies[1];
  expect([remote.bodies.length, remote.bodyAt(index).data, remote.poses(0)[3 * index]]).toEqual([2, "crate", 4]);
});

test("the page sees joints and swarms", async () => {
  await remote.call("addExtras");
  expect(remote.joints).toEqual([{ anchorA: { x: 1, y: 0 }, anchorB: { x: 0, y: 10.5 } }]);
  await remote.step();
  const [{ radius, count, positions }] = remote.swarms;
  expect([radius, count, ...positions(0.5)]).toEqual([0.1, 1, 5.5, 5].map((value) => expect.closeTo(value, 5)));
});

test("events come out in order until they are unsubscribed", async () => {
  const heard = [];
  const stops = ["begin", "hit", "end", "shout"].map((name) => remote.on(name, (event) => heard.push([name, event])));
  remote.call("shout", "Go");
  await remote.step(100);
  expect(heard.map(([name]) => name)).toEqual(["shout", "begin", "hit", "end"]);
  const { a, b, time } = heard[2][1];
  expect([a + b, time]).toEqual([1, expect.closeTo(Math.SQRT2, 6)]);
  for (const stop of stops) stop();
  await remote.step(200);
  expect(heard).toHaveLength(4);
});

describe("advance", () => {
  test.each([60, 90, 144])("at %i Hz moves the poses evenly, a step and a frame behind the clock", async (rate) => {
    await remote.ready;
    for (let frame = 1; frame <= rate; frame++) {
      remote.advance(1 / rate);
      const shown = (frame - 1) / rate - 1 / 60;
      if (shown > 0) expect(remote.poses()[3]).toBeCloseTo(0.6 * shown, 8);
      await settled();
    }
    expect(remote.time).toBeCloseTo(1, 9);
  });

  test("spreads a late step over as many frames as it took", async () => {
    await remote.ready;
    for (let frame = 0; frame < 4; frame++) remote.advance(1 / 60);
    await settled();
    const shown = Array.from({ length: 5 }, () => {
      remote.advance(1 / 60);
      return remote.poses()[3] / 0.01;
    });
    expect(shown).toEqual([0.25, 0.5, 0.75, 1, 1].map((share) => expect.closeTo(share, 8)));
  });

  test("drops the time of a long pause", async () => {
    await remote.ready;
    remote.advance(3600);
    await settled();
    expect(remote.time).toBeGreaterThan(0);
    expect(remote.time).toBeLessThan(0.251);
  });

  test("does not blend a teleport", async () => {
    await remote.step(10);
    await remote.call("set", { x: 7 });
    expect(remote.poses(0.5)[3]).toBe(7);
  });
});

describe("errors", () => {
  test("in a command reject its call, and the worker goes on", async () => {
    await expect(remote.call("set", { x: Number.NaN })).rejects.toThrow(/x must be a finite number/);
    await expect(remote.call("toString")).rejects.toThrow(/the command must be one of "hash".*not "toString"/);
    await expect(remote.call("unsendable")).rejects.toThrow("The answer cannot be sent");
    await expect(remote.call("later", () => 0)).rejects.toThrow(/could not be cloned/);
    expect(await remote.call("later", 5)).toBe(5);
  });

  test("in a step reject it, or are thrown once by the next advance", async () => {
    remote.call("failNextStep");
    await expect(remote.step()).rejects.toThrow("A listener went wrong");
    remote.call("failNextStep");
    remote.advance(1 / 60);
    await settled();
    expect(() => remote.advance(1 / 60)).toThrow("A listener went wrong");
    const { time } = remote;
    remote.advance(1 / 60);
    await settled();
    expect(remote.time).toBeGreaterThan(time);
  });

  test("that end the worker reach every open and later call", async () => {
    await expect(remote.call("crash")).rejects.toThrow("The worker failed: Out of the blue");
    await expect(remote.step()).rejects.toThrow("Out of the blue");
    expect(() => remote.advance(0.1)).toThrow("Out of the blue");
  });

  test("in starting reject ready", async () => {
    await expect(new RemoteWorld(new Worker(join(outDir, "none.mjs"))).ready).rejects.toThrow(/none\.mjs/);
    await expect(new RemoteWorld(new Worker("", { eval: true })).ready).rejects.toThrow("exited with code 0");
  });

  test("follow terminate", async () => {
    const open = remote.step();
    remote.terminate();
    await expect(open).rejects.toThrow("terminated");
  });

  test("name bad input", async () => {
    expect(() => new RemoteWorld("worker.js")).toThrow('the worker must be a Worker, not "worker.js"');
    expect(() => remote.advance(-1)).toThrow("seconds must be 0 or more");
    expect(() => remote.poses(2)).toThrow("alpha must be from 0 to 1");
    await expect(remote.step(0.5)).rejects.toThrow("count must be a whole number");
    expect(() => serve(null, drop().world)).toThrow("serve's port must be");
  });
});
