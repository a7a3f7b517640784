import { expect, test } from "vitest";
import { PHONE, touch, useSite } from "../browser/harness.ts";

const open = useSite([""], new URL("page", import.meta.url));
const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

test("the camera maps the world to the screen and back, with y either way and turned", async () => {
  const page = await open("");
  const results = await page.evaluate(() =>
    [{}, { yUp: false }, { angle: Math.PI / 2 }, { angle: 0, x: 1e6, width: 20 }].map((view) => {
      camera.set(view);
      const screen = camera.toScreen({ x: camera.view.x + 1, y: 2 });
      return [screen, camera.toWorld(screen)];
    }),
  );
  expect(results).toEqual([
    [near(180, 90), near(1, 2)],
    [near(180, 210), near(1, 2)],
    [near(90, 180), near(1, 2)],
    [near(165, 180), near(1e6 + 1, 2)],
  ]);
});

test("the bitmap follows the screen's density, and the canvas keeps its size on the page", async () => {
  const page = await open("", PHONE);
  const sizes = await page.evaluate(() =>
    ["", "200px"].map((width) => {
      canvas.style.width = width;
      for (let frame = 0; frame < 3; frame++) camera.begin();
      return [canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height];
    }),
  );
  expect(sizes).toEqual([
    [300, 300, 600, 600],
    [200, 200, 400, 400],
  ]);
});

test("a plain stroke is one pixel wide, whatever the world's unit", async () => {
  const page = await open("");
  const alphas = await page.evaluate(() => {
    camera.begin().strokeRect(-2, -2, 4, 4);
    return [2, 2.1].map((x) => colorAt(x, 0)[3]);
  });
  expect(alphas[0]).toBeGreaterThan(0);
  expect(alphas[1]).toBe(0);
});

test("an overlay is drawn in CSS pixels, and world units come back after it", async () => {
  const page = await open("", PHONE);
  const alphas = await page.evaluate(() => {
    const context = camera.begin();
    camera.overlay((pixels) => pixels.fillRect(0, 0, 30, 60));
    context.fillRect(1, 1, 1, 1);
    return [colorAt(-4.1, 3.1), colorAt(-3.9, 3.1), colorAt(-4.1, 2.9), colorAt(1.5, 1.5)].map((color) => color[3]);
  });
  expect(alphas).toEqual([255, 0, 0, 255]);
});

test("run frames the world with gravity pointing down, advances it, and stops", async () => {
  const page = await open("");
  const view = await page.evaluate(() => {
    world.gravity = { x: 0, y: 200 };
    world.add({ type: "static", shape: box(400, 20), x: 200, y: 290 });
    window.ball = world.add({ shape: circle(10), x: 200, y: 110 });
    window.running = run(world, canvas);
    return running.camera.view;
  });
  expect(view).toMatchObject({ ...near(200, 200), width: expect.closeTo(440), yUp: false });
  await page.waitForFunction(() => ball.y > 200);
  const advanced = await page.evaluate(async () => {
    const { time } = world;
    running.stop();
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return world.time - time;
  });
  expect(advanced).toBe(0);
});

test("a drag carries a body and not the camera, and outlives the body", async () => {
  const page = await open("");
  await page.evaluate(() => {
    window.crate = world.add({ shape: box(1, 1) });
    window.running = run(world, canvas, { camera: { width: 10, height: 10 }, pan: true });
  });
  await page.mouse.move(150, 150);
  await page.mouse.down();
  await page.mouse.move(240, 90);
  await page.waitForFunction(() => Math.hypot(crate.x - 3, crate.y - 2) < 0.05);
  await page.mouse.up();
  expect(await page.evaluate(() => [world.joints.length, running.camera.view.x])).toEqual([0, 0]);
  await page.mouse.down();
  expect(await page.evaluate(() => world.joints.length)).toBe(1);
  await page.evaluate(() => crate.remove());
  await page.mouse.move(100, 100);
  await page.mouse.up();
});

test("a drag pans, and the wheel zooms about the pointer", async () => {
  const page = await open("");
  await page.evaluate(() => void panAndZoom(camera));
  await page.mouse.move(150, 150);
  await page.mouse.down();
  await page.mouse.move(210, 120, { steps: 3 });
  await page.mouse.up();
  expect(await page.evaluate(() => camera.view)).toMatchObject(near(-2, -1));
  await page.mouse.wheel(0, -400);
  await page.waitForFunction(() => camera.view.width < 6);
  expect(await page.evaluate(() => camera.toWorld({ x: 210, y: 120 }))).toEqual(near(0, 0));
});

test("a pinch zooms, and the world stays under both fingers", async () => {
  const page = await open("", PHONE);
  await page.evaluate(() => void panAndZoom(camera));
  const hand = await touch(page, 120, 150, { x: 180, y: 150 });
  await hand.move(90, 150, { x: 270, y: 150 });
  const under = () => page.evaluate(() => [90, 270].map((x) => camera.toWorld({ x, y: 150 })));
  await expect.poll(under).toEqual([near(-1, 0), near(1, 0)]);
});
