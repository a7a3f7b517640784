import { box, circle, World } from "carom";
import { expect, test } from "vitest";
import { peers } from "../../bench/engines/index.ts";
import { scenes } from "../../scenes/index.ts";
import { dropFile } from "../browser/drop.ts";
import { PHONE, useSite } from "../browser/harness.ts";

const open = useSite(["playground"]);
const PATIENCE = { timeout: 60_000 };

const timeOn = async (page) => Number.parseFloat(await page.locator(".transport :is(output, .figure)").textContent());
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor(PATIENCE);
const passes = (page, seconds) => expect.poll(() => timeOn(page), PATIENCE).toBeGreaterThan(seconds);

/** Where the pixels of one colour are in a picture: their number, and their middle as a share of the canvas. */
function patch(page, [red, green, blue], picture = "Carom") {
  return page
    .locator(`figure[aria-label="${picture}"] canvas`)
    .last()
    .evaluate(
      async (canvas, wanted) => {
        await new Promise(requestAnimationFrame);
        const { width, height } = canvas;
        const copy = new OffscreenCanvas(width, height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
        let [x, y, count] = [0, 0, 0];
        pixels.forEach((pixel, i) => {
          if (pixel === wanted) [x, y, count] = [x + (i % width), y + i / width, count + 1];
        });
        return { count, x: x / count / width, y: y / count / height };
      },
      ((255 << 24) | (blue << 16) | (green << 8) | red) >>> 0,
    );
}

const RED = [255, 98, 80];
const YELLOW = [255, 201, 60];
const CONTACT = [255, 45, 120];

/** A red ball at rest on a floor. */
function savedWorld() {
  const world = new World({ gravity: { x: 0, y: -10 }, sleep: false });
  world.add({ type: "static", shape: [box(20, 1), box(20, 1, { y: 12 })], y: -0.5 });
  world.add({ shape: circle(1), x: -5, y: 1 });
  return JSON.stringify(world.toJSON());
}

test("every scene opens, with its source, and runs", async () => {
  const page = await open("playground/", { viewport: { width: 900, height: 500 } });
  for (const { name, title, source } of scenes) {
    await page.getByLabel("Scene").selectOption(name);
    await heading(page, title);
    await passes(page, 0);
    expect(await page.getByRole("region", { name: "Source" }).textContent()).toMatch(
      new RegExp(`^scenes/${source}.*name: "${name}"`, "s"),
    );
    if (name === "storm") expect((await patch(page, YELLOW, "Carom, drawn with PixiJS")).count).toBeGreaterThan(5000);
  }
});

test("pause, single steps and scrubbing move time as they say", async () => {
  const page = await open("playground/?scene=bounce", PHONE);
  await passes(page, 0.7);
  await press(page, "Pause");
  const [time, low] = [await timeOn(page), await patch(page, RED)];
  for (let i = 0; i < 3; i++) await press(page, "Step");
  expect(await timeOn(page)).toBeCloseTo(time + 0.05, 5);

  await page.getByRole("slider").press("Home");
  expect(await timeOn(page)).toBe(0);
  expect((await patch(page, RED)).y).toBeLessThan(low.y);
  await page.getByRole("slider").press("End");
  expect(await timeOn(page)).toBeCloseTo(time + 0.05, 5);
  expect(await page.locator("polyline").getAttribute("points")).toMatch(/^0,\S+ 1,/);
});

test("a dropped save opens; its contacts show, and its ball can be dragged", async () => {
  const page = await open("playground/");
  await heading(page, scenes[0].title);
  await dropFile(page, "world.json", savedWorld());
  await heading(page, "world.json");
  await passes(page, 0.1);
  expect((await patch(page, CONTACT)).count).toBe(0);
  await page.getByLabel("Contacts").click();
  expect((await patch(page, CONTACT)).count).toBeGreaterThan(0);

  const { x, y, width, height } = await page.locator(".pictures canvas").boundingBox();
  const ball = await patch(page, RED);
  await page.mouse.move(x + ball.x * width, y + ball.y * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.7 * width, y + 0.5 * height, { steps: 5 });
  const miss = async () => patch(page, RED).then((now) => Math.hypot(now.x - 0.7, now.y - 0.5));
  await expect.poll(miss, PATIENCE).toBeLessThan(0.03);
});

test("a dropped map opens; a file that is neither says why, and the scene goes on", async () => {
  const page = await open("playground/");
  await heading(page, scenes[0].title);
  await page.locator("[type=file]").setInputFiles("games/greedy-square/starter.tmx");
  await heading(page, "starter.tmx");
  await page.getByText("7 bodies").waitFor();
  for (const name of ["notes.json", "notes.tmx"]) {
    await dropFile(page, name, '{"shopping": []}');
    await page
      .getByRole("status")
      .filter({ hasText: `${name}: ` })
      .waitFor();
  }
  await heading(page, "starter.tmx");
});

test("each peer is downloaded only when asked for, and drops the same discs beside Carom", async () => {
  const page = await open("playground/?scene=bounce");
  await passes(page, 0);
  const downloads = () => page.evaluate(() => performance.getEntriesByType("resource").length);
  for (const [name, { label }] of Object.entries(peers)) {
    const before = await downloads();
    await page.getByLabel("Side by side").selectOption(name);
    await page.getByRole("figure", { name: label, exact: true }).waitFor(PATIENCE);
    expect(await downloads()).toBeGreaterThan(before);

    // In free fall all engines agree, to within their integration's error.
    await page.evaluate(async () => {
      const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
      press("KeyR");
      do await new Promise(requestAnimationFrame);
      while (document.querySelector(".notice").textContent);
      for (let i = 0; i < 45; i++) press("Period");
    });
    const [ours, theirs] = [await patch(page, RED), await patch(page, RED, label)];
    expect(Math.abs(theirs.y - ours.y), label).toBeLessThan(0.01);
    expect(theirs.y, label).not.toBe(ours.y);
  }
});
