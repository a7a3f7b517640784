import { expect, test } from "vitest";
import { useSite } from "../browser/harness.ts";
import { drop } from "./serve-drop.ts";

const open = useSite([""], new URL("page", import.meta.url));

test("without cross-origin isolation, a worker built by Vite gives Node's hash", async () => {
  const { world } = drop();
  for (let i = 0; i < 200; i++) world.step(1 / 60);
  const page = await open("");
  const results = await page.evaluate(async () => {
    await remote.step(200);
    return [crossOriginIsolated, await firstCall, await remote.call("hash")];
  });
  expect(results).toEqual([false, "early", world.hash()]);
});

test("a frame loop draws the worker's world and hears its hits", async () => {
  const page = await open("");
  const { time, alphas } = await page.evaluate(async () => {
    frameLoop((seconds) => {
      remote.advance(seconds);
      camera.begin();
      drawWorld(camera, remote);
    });
    const { time } = await new Promise((resolve) => remote.on("hit", resolve));
    const alphaAt = (x, y) => camera.context.getImageData(150 + 10 * x, 150 - 10 * y, 1, 1).data[3];
    return { time, alphas: [alphaAt(-5, -0.5), alphaAt(-5, 2)] };
  });
  expect(time).toBeCloseTo(Math.SQRT2, 6);
  expect(alphas).toEqual([255, 0]);
});

test("errors reach the caller with their kind and message", async () => {
  const page = await open("");
  const errors = await page.evaluate(async () => {
    // Or the crash may reject it, with nobody to catch that.
    await firstCall;
    const broken = new Worker(URL.createObjectURL(new Blob(["throw new Error('No start')"])));
    const failures = [new RemoteWorld(broken).ready, remote.call("set", { mass: -1 }), remote.call("crash")];
    return Promise.all(failures.map((failure) => failure.catch(String)));
  });
  expect(errors).toEqual(
    [/No start/, /^RangeError: .*mass/, /Out of the blue/].map((cause) => expect.stringMatching(cause)),
  );
});
