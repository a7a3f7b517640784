import { afterEach, expect, test, vi } from "vitest";
import { findChromium } from "../browser/chromium.ts";
import { DESKTOP, PHONE, useSite } from "../browser/harness.ts";

const GAMES = { "falling-balls": "Falling Balls", "greedy-square": "Greedy Square", pool: "Pool" };
const open = useSite(["", ...Object.keys(GAMES)]);
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s, the home page leads to each game and back, and no page is wider than the screen", async (_, device) => {
  const page = await open("", device);
  const home = page.url();
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  for (const [folder, name] of Object.entries(GAMES)) {
    expect(await width()).toBe(device.viewport.width);
    await page.getByRole("heading", { name }).click();
    await page.waitForURL(`${home}${folder}/`);
    await page.locator(".stage canvas").first().waitFor();
    expect(await page.locator(".rail [aria-current]").textContent()).toBe(name);
    expect(await width()).toBe(device.viewport.width);
    await page.getByRole("link", { name: "Carom", exact: true }).click();
    await page.waitForURL(home);
  }
});

test("a letter on the home page can be lifted", async () => {
  const page = await open("", { ...DESKTOP, reducedMotion: "reduce" });
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const inkInTopThird = () =>
    page.locator("canvas").evaluate((canvas) => {
      return canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height / 3)
        .data.some(Boolean);
    });
  expect(await inkInTopThird()).toBe(false);
  await page.mouse.move(x + 0.165 * width, y + 0.82 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.165 * width, y + 0.1 * height);
  await expect.poll(inkInTopThird, { timeout: 20_000 }).toBe(true);
});

test("a CHROME_PATH that leads nowhere is an error, not a reason to skip", () => {
  vi.stubEnv("CHROME_PATH", "/no/such/chrome");
  expect(findChromium).toThrow("CHROME_PATH is /no/such/chrome, but there is no such file");
});
