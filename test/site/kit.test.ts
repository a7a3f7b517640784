import { expect, test } from "vitest";
import { PHONE, setTabHidden, touch, useSite } from "../browser/harness.ts";

const open = useSite([""], new URL("kit", import.meta.url));
const direction = (page) => page.evaluate(() => kit.direction());
const STILL = { x: 0, y: 0 };

test("arrows and WASD steer, until they are released or the window loses focus", async () => {
  const page = await open("");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("w");
  expect(await direction(page)).toEqual({ x: 1, y: -1 });
  await page.keyboard.up("w");
  expect(await direction(page)).toEqual({ x: 1, y: 0 });
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect(await direction(page)).toEqual(STILL);
});

test("a focused control keeps its own keys, and a clicked button hands Space back", async () => {
  const page = await open("");
  await page.getByRole("slider").focus();
  await page.keyboard.down("ArrowLeft");
  expect(await direction(page)).toEqual(STILL);
  await page.getByRole("button", { name: "Pause" }).press("Space");
  expect(await page.evaluate(() => [kit.paused.value, counts.actions])).toEqual([true, 0]);
  await page.getByRole("button", { name: "Resume" }).click();
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => [kit.paused.value, counts.actions])).toEqual([false, 1]);
});

test("the touch stick steers, no further than a full push, and springs back", async () => {
  const page = await open("", PHONE);
  const { x, y, width } = await page.getByLabel("Touch stick").boundingBox();
  const finger = await touch(page, x + width / 2, y + width / 2);
  await finger.move(x + width / 2 + 90, y + width / 2 + 120);
  await expect.poll(() => direction(page)).toEqual({ x: expect.closeTo(0.6), y: expect.closeTo(0.8) });
  await finger.lift();
  await expect.poll(() => direction(page)).toEqual(STILL);
});

test("a gamepad steers beyond its dead zone, and holding Start pauses once", async () => {
  const page = await open("");
  const seen = await page.evaluate(async () => {
    const pad = { axes: [0.1, -0.1], buttons: [] };
    navigator.getGamepads = () => [null, pad];
    const resting = kit.direction();
    pad.axes = [0.5, -0.75];
    pad.buttons[9] = { pressed: true };
    await nextFrames(4);
    return [resting, kit.direction(), kit.paused.value];
  });
  expect(seen).toEqual([STILL, { x: 0.5, y: -0.75 }, true]);
});

test("after the tab was hidden, the game is drawn but not updated", async () => {
  const page = await open("");
  const during = () =>
    page.evaluate(async () => {
      const before = { ...counts };
      await nextFrames(3);
      return [counts.updates > before.updates, counts.draws > before.draws];
    });
  expect(await during()).toEqual([true, true]);
  await setTabHidden(page, true);
  await setTabHidden(page, false);
  expect(await during()).toEqual([false, true]);
});

test("sound starts after a key press, has a limit on voices, and stops on mute", async () => {
  const page = await open("");
  const beeps = (times) =>
    page.evaluate((times) => {
      for (let i = 0; i < times; i++) beep();
      return counts.voices;
    }, times);
  expect(await beeps(1)).toBe(0);
  await page.keyboard.press("x");
  await expect.poll(() => beeps(50), { timeout: 20_000 }).toBe(12);
  await page.keyboard.press("m");
  await page.evaluate(() => nextFrames(10));
  expect(await beeps(1)).toBe(12);
});
