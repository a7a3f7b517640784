import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { LEVELS } from "../../games/greedy-square/rules/levels.ts";
import { dropFile } from "../browser/drop.ts";
import { DESKTOP, PHONE, setTabHidden, touch, useSite } from "../browser/harness.ts";
import { planFor } from "./helpers.ts";

const openPage = useSite(["greedy-square"]);
const STORAGE_KEY = "carom.greedy-square";

/** Opens the game with its clock stopped, so that a test's timing never depends on the machine's speed. */
async function open(query = "", device = DESKTOP, prepare = async (_page) => {}) {
  const page = await openPage(`greedy-square/?seed=1${query}`, device, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await prepare(page);
  });
  await page.getByRole("timer").waitFor();
  await page.clock.runFor(32);
  return page;
}

const ticksOn = async (page) => Math.round(60 * Number.parseFloat(await page.getByRole("timer").textContent()));
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), STORAGE_KEY);
const heading = (page, name) => page.getByRole("heading", { name });

/** The clock's frames are 16 ms, so none runs more than one tick. */
async function runTo(page, tick) {
  for (let frames = 0, now = await ticksOn(page); now < tick; now = await ticksOn(page)) {
    expect(frames++, `the game stopped at tick ${now}`).toBeLessThan(10);
    await page.clock.runFor(16 * (tick - now));
  }
}

/** The middle of the player's green on the canvas, in the stage's pixels. */
function playerOn(page) {
  return page.locator(".stage canvas").evaluate((canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [x, y, count] = [0, 0, 0];
    for (let i = 0; i < data.length / 4; i++) {
      if (data[4 * i + 1] > 200 && data[4 * i] < 100) [x, y, count] = [x + (i % width), y + i / width, count + 1];
    }
    return { x: (800 * x) / count / width, y: (800 * y) / count / width };
  });
}

async function winLevelOne(page) {
  const { inputs } = planFor({ level: LEVELS[0], mode: "classic", seed: 1 });
  const keysOf = ({ x, y }) => [["ArrowLeft", "", "ArrowRight"][x + 1], ["KeyW", "", "KeyS"][y + 1]].filter(Boolean);
  for (let tick = 0; tick < inputs.length; ) {
    const input = inputs[tick];
    while (inputs[tick] === input) tick++;
    for (const key of keysOf(input)) await page.keyboard.down(key);
    await runTo(page, tick);
    for (const key of keysOf(input)) await page.keyboard.up(key);
  }
  await heading(page, "All eaten").waitFor();
  return inputs.length;
}

test("level 1 is won with real key presses, and its time is kept", async () => {
  const page = await open();
  const ticks = await winLevelOne(page);
  await page.keyboard.press("Space");
  await heading(page, "2. Seconds").waitFor();

  expect(JSON.parse(await stored(page))).toMatchObject({ version: 1, data: { level: 1 } });
  await page.reload();
  await heading(page, "2. Seconds").waitFor();
  await page.getByRole("button", { name: `Level 1, best ${(ticks / 60).toFixed(2)} s` }).waitFor();
});

test("a reload keeps to the player's own level and mode, once they have left those of a link", async () => {
  const page = await open("&level=6&mode=relaxed");
  await page.getByRole("button", { name: "Level 2" }).click();
  await page.reload();
  await heading(page, "2. Seconds").waitFor();
  expect(await page.getByRole("radio", { name: "Relaxed" }).isChecked()).toBe(true);
});

test("on a phone the stick steers, and stage, buttons and stick fit the screen", async () => {
  const page = await open("&mode=relaxed", { ...PHONE, viewport: { width: 390, height: 664 } });
  for (const part of [".stage", ".actions", ".stick"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    expect([x >= 0, x + width <= 390, y + height <= 664], part).toEqual([true, true, true]);
  }
  const { x, y, width } = await page.locator(".stick").boundingBox();
  const finger = await touch(page, x + width / 2, y + width / 2);
  await finger.move(x + width / 2, y);
  await page.waitForSelector(".stick[style*='--y: -1']");
  await runTo(page, 30);
  await finger.lift();

  // From rest, 30 ticks cover 7 (30 - 9 (1 - 0.9^30)) px. The picture may be a tick behind.
  const player = await playerOn(page);
  expect(Math.abs(player.x - 200)).toBeLessThan(2);
  expect(Math.abs(player.y - (300 - 149.7))).toBeLessThan(9);
});

test("the square goes to where the mouse is held", async () => {
  const page = await open();
  const { x, y, width, height } = await page.locator(".stage").boundingBox();
  await page.mouse.move(x + width / 8, y + height * 0.75);
  await page.mouse.down();
  await runTo(page, 80);
  const player = await playerOn(page);
  expect(Math.hypot(player.x - 100, player.y - 450)).toBeLessThan(4);
});

test("Z rewinds in Relaxed, and a hidden tab pauses", async () => {
  const page = await open("&mode=relaxed");
  await page.keyboard.down("ArrowUp");
  await runTo(page, 30);
  await setTabHidden(page, true);
  await page.clock.runFor(200);
  expect(await ticksOn(page)).toBe(30);

  await page.keyboard.up("ArrowUp");
  await page.keyboard.press("KeyP");
  await page.keyboard.down("KeyZ");
  await page.clock.runFor(400);
  expect(await ticksOn(page)).toBe(0);
  expect(Math.abs((await playerOn(page)).y - 300)).toBeLessThan(2);
});

test("Show me plays a win", async () => {
  const page = await openPage("greedy-square/?seed=1");
  await page.getByRole("button", { name: "Show me" }).click();
  await heading(page, "That's one way").waitFor();
  await page.getByRole("button", { name: "Level 1, not yet won" }).waitFor();
});

test.each([
  ["damaged", '{"version":1,"data":{"best":"many"}}', "cannot be read"],
  ["newer", '{"version":2,"data":{}}', "newer version"],
])("%s progress does not stop the game, and is replaced only on request", async (_, text, notice) => {
  const plant = (page) => page.addInitScript(([key, text]) => localStorage.setItem(key, text), [STORAGE_KEY, text]);
  const page = await open("", DESKTOP, plant);
  await page.getByText(notice).waitFor();
  const ticks = await winLevelOne(page);
  expect(await stored(page)).toBe(text);
  await page.getByRole("button", { name: "Replace saved progress" }).click();
  expect(JSON.parse(await stored(page)).data.best.classic[0]).toBe(ticks);
});

test("the game plays where storage is unavailable", async () => {
  const deny = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  const page = await open("", DESKTOP, (page) => page.addInitScript(deny));
  await page.getByText("not letting the game save").waitFor();
  await winLevelOne(page);
  await page.getByRole("button", { name: "Level 1, best" }).waitFor();
});

test("the starter map downloads and plays when dropped; a bad map says why, and changes nothing", async () => {
  const page = await open();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "starter map" }).click();
  const starter = await readFile(await (await download).path(), "utf8");

  await dropFile(page, "mine.tmx", starter.replace('"Starter"', '"&lt;b&gt;Mine&lt;/b&gt;"'));
  await heading(page, "<b>Mine</b>").waitFor();
  await page.getByText("2 to eat").waitFor();

  const buffer = Buffer.from(starter.replace('type="player"', 'type="hero"'));
  await page.locator("[type=file]").setInputFiles({ name: "bad.tmx", mimeType: "text/xml", buffer });
  expect(await page.getByRole("alert").textContent()).toMatch(/no class "hero".*needs an object of class "player"/);
  await heading(page, "<b>Mine</b>").waitFor();
});
