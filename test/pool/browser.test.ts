import { describe, expect, it } from "vitest";
import { OUTER_LENGTH } from "../../games/pool/physics/outline.ts";
import { DESKTOP, PHONE, setTabHidden, touch, useSite } from "../browser/harness.ts";

const open = useSite(["pool"]);
const button = (page, name) => page.getByRole("button", { name });
const news = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
const aimOf = async (page) =>
  Number(await page.getByRole("slider", { name: "Fine aim" }).getAttribute("aria-valuenow"));

async function start(game, rival, device = DESKTOP) {
  const page = await open("pool/?seed=1", device);
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: game }).click();
  if (rival) await page.getByRole("radio", { name: rival }).click();
  await button(page, "New game").click();
  return page;
}

/** Where a point of the table is on the screen. Upright, the foot is at the top. */
async function onScreen(page, x, y): Promise<[number, number]> {
  const box = await page.locator("canvas").boundingBox();
  const scale = Math.max(box.width, box.height) / OUTER_LENGTH;
  const [right, up] = box.height > box.width ? [-y, x] : [x, y];
  return [box.x + box.width / 2 + right * scale, box.y + box.height / 2 - up * scale];
}

describe("Pool in a browser", () => {
  it("plays a shot with the pointer, and the turn passes", async () => {
    const page = await start("8-ball", "Friend");
    await news(page, "Player 1 to break.");
    await page.mouse.click(...(await onScreen(page, -0.75, 0.5)));
    expect(await aimOf(page)).toBeCloseTo(90, 0);
    await page.mouse.move(...(await onScreen(page, -0.75, -0.4)));
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(page, -0.75, -0.435)), { steps: 4 });
    await page.mouse.up();
    await news(page, "Foul: the cue ball hit no ball. Player 2 to play, with ball in hand.");
    expect(await page.getByRole("region", { name: "Player 2" }).getAttribute("aria-current")).toBe("true");
  });

  it("stands upright on a phone, fits its screen, and is played by touch", async () => {
    const page = await start("9-ball", "Friend", PHONE);
    const table = await page.locator("canvas").boundingBox();
    expect(table.height).toBeGreaterThan(1.7 * table.width);
    const { width, height } = PHONE.viewport;
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([width, height]);

    const finger = await touch(page, ...(await onScreen(page, -0.75, 0)));
    await finger.move(...(await onScreen(page, -0.75, -0.15)));
    await finger.move(...(await onScreen(page, 0.3, -0.3)));
    await finger.lift();
    // The ball stopped at the head string, and the cue followed the front ball.
    await expect.poll(() => aimOf(page)).toBeCloseTo((Math.atan2(0.3, 1.27) * 180) / Math.PI, 0);
    await button(page, "Shoot").tap();
    await button(page, "Skip").tap();
    await news(page, /to play|won the rack/);
  });

  it("is played from the keyboard in practice, and undo brings back the table and the stroke", async () => {
    const page = await start("Practice", null);
    await button(page, "15").click();
    await page.getByRole("img", { name: "15 balls" }).waitFor();
    await page.mouse.click(...(await onScreen(page, -1.27, 0.635)));
    const aim = await aimOf(page);
    for (const key of ["ArrowLeft", "Shift+ArrowRight", "KeyI", "Space", "Space"]) await page.keyboard.press(key);
    await news(page, "The cue ball is back on the table.");
    await page.keyboard.press("KeyU");
    await news(page, "Shot taken back.");
    expect(await aimOf(page)).toBeCloseTo(aim + 0.08, 1);
    await button(page, "Cue tip: follow").waitFor();
    expect(await button(page, "Undo").isDisabled()).toBe(true);
  });

  it("comes back after a reload to the same rack, with the shot that was rolling played out", async () => {
    const page = await start("9-ball", "Friend");
    await page.mouse.click(...(await onScreen(page, -0.75, 0.5)));
    await button(page, "Shoot").click();
    await button(page, "Pause").click();
    await news(page, "Player 1 to break.");
    await page.reload();
    await news(page, /Foul: .* Player 2 to play, with ball in hand/);
    expect(await page.getByRole("region", { name: "Player 1" }).textContent()).toContain("1 foul");
  });

  it("shows one overlay at a time, and keeps the score through a reload", async () => {
    const page = await start("9-ball", "Friend");
    await page.getByText("Player 1 to break.").waitFor();
    await page.evaluate(() => {
      const saved = JSON.parse(localStorage["carom.pool"]);
      saved.data.series.match.winner = 1;
      localStorage["carom.pool"] = JSON.stringify(saved);
    });
    const overlays = () => page.locator(".overlay h2").allTextContents();
    await page.reload();
    await expect.poll(overlays).toEqual(["Player 2 won"]);
    await page.keyboard.press("KeyP");
    await expect.poll(overlays).toEqual(["Paused"]);
    await page.keyboard.press("Space");
    await expect.poll(overlays).toEqual(["Player 2 won"]);
    await button(page, "Menu").click();
    await expect.poll(overlays).toEqual(["Rack them up"]);
    await page.keyboard.press("Escape");
    await button(page, "Next rack").click();
    await page.reload();
    await news(page, "Player 2 to break.");
    expect(await page.getByTitle("Racks won").allTextContents()).toEqual(["0", "1"]);
  });

  it("still aims with the arrows after the power has been set with the mouse", async () => {
    const page = await start("Practice", null);
    await page.mouse.click(...(await onScreen(page, -0.75, 0.5)));
    const aim = await aimOf(page);
    await page.getByRole("slider", { name: "Power" }).click();
    await page.keyboard.press("ArrowLeft");
    await expect.poll(() => aimOf(page)).toBeCloseTo(aim + 0.1, 1);
  });

  it("lets the computer take its turn, but not while the tab is hidden", async () => {
    const page = await start("8-ball", "Shark");
    await page.mouse.click(...(await onScreen(page, -1.2, 0)));
    await page.getByRole("slider", { name: "Power" }).fill("0.1");
    await button(page, "Shoot").click();
    await news(page, "Shark to play, with ball in hand.");
    expect(await button(page, "Shoot").isDisabled()).toBe(true);
    await setTabHidden(page, true);
    await button(page, "Carry on").click();
    await button(page, "Skip").click();
    await news(page, /Shark potted|You to play/);
  });
});
