import { expect, test } from "vitest";
import { DESKTOP, PHONE, setTabHidden, touch, useSite } from "../browser/harness.ts";

const open = useSite(["falling-balls"]);
const soon = (read) => expect.poll(read, { timeout: 30_000 });
const figure = async (page, line) => Number(await page.locator(`.legend .${line} .figure`).first().textContent());
const button = (page, name) => page.getByRole("button", { name });

test("Classic fills in the impact table with the formula's times", async () => {
  const page = await open("falling-balls/", DESKTOP, (page) => page.clock.install());
  await page.getByLabel("4 a second").check();
  for (let i = 0; i < 64; i++) await page.clock.fastForward(250);
  const column = (n) => page.locator(`.impacts td:nth-child(${n})`).allTextContents();
  await soon(() => column(4)).toEqual(["389.9", "292.4", "219.3", "164.5", "123.4", "92.5", "69.4"]);
  expect(await column(3)).toEqual(await column(2));
  expect(await page.locator(".meter").textContent()).toMatch(/^\d+ fps$/);
  await page.keyboard.press("p");
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
  expect(await column(3)).toEqual(await column(2));
  await page.locator(".stage").getByRole("button", { name: "Drop again" }).waitFor();
  await page.keyboard.press("r");
  await soon(() => column(4)).toEqual(Array(7).fill("·"));
});

test("a hidden tab pauses the game until the player carries on, and mute is remembered", async () => {
  const page = await open("falling-balls/");
  await setTabHidden(page, true);
  await setTabHidden(page, false);
  await button(page, "Carry on").click();
  await button(page, "Pause").waitFor();
  await page.keyboard.press("m");
  await page.reload();
  expect(await button(page, "Unmute").isVisible()).toBe(true);
});

test("with reduced motion the Lab waits, and steps one step at a time", async () => {
  const page = await open("falling-balls/?mode=lab&gravity=1000", { ...DESKTOP, reducedMotion: "reduce" });
  await button(page, "Resume").waitFor();
  for (let i = 0; i < 40; i++) await page.keyboard.press(".");
  await soon(() => figure(page, "measured")).toBeLessThan(260);
  await soon(async () => (await figure(page, "measured")) - (await figure(page, "formula"))).toBe(0);
});

test("the Lab's settings live in the address", async () => {
  const page = await open("falling-balls/");
  await page.getByRole("radio", { name: "Lab" }).check();
  await page.getByRole("slider", { name: "Gravity" }).fill("500");
  await page.getByLabel("Balls collide").check();
  await page.waitForURL(/\?mode=lab&gravity=500&collisions=true$/);
  await page.reload();
  expect(await page.getByRole("slider", { name: "Gravity" }).inputValue()).toBe("500");
  expect(await page.getByLabel("Balls collide").isChecked()).toBe(true);
});

test("on a phone, a finger lifts a ball", async () => {
  const page = await open("falling-balls/?mode=lab&count=1&smallest=25", { ...PHONE, reducedMotion: "reduce" });
  const { x, y, width } = await page.locator(".stage").boundingBox();
  const at = (stageX, stageY) => [x + (stageX * width) / 1000, y + (stageY * width) / 1000];
  const finger = await touch(page, ...at(390, 195));
  await finger.move(...at(600, 65));
  await page.keyboard.press("p");
  await soon(async () => Math.abs((await figure(page, "measured")) - 400)).toBeLessThan(5);
  await finger.lift();
  await soon(() => figure(page, "measured")).toBeLessThan(100);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test("10,000 colliding balls run in a worker, and the controls still answer", async () => {
  const page = await open("falling-balls/?mode=lab&count=10000&collisions=true&gravity=1000");
  await soon(() => figure(page, "measured")).toBeLessThan(200);
  expect(page.workers()).toHaveLength(1);
  await button(page, "Reset settings").click();
  await soon(() => figure(page, "measured")).toBeGreaterThan(200);
  await page.getByRole("radio", { name: "Classic" }).check();
  await soon(() => page.workers()).toHaveLength(0);
});
