import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { useSite } from "../browser/harness.ts";

const EXAMPLES = new URL("../../examples/", import.meta.url);

describe("in a browser", () => {
  const open = useSite(["breakout", "platformer", "pixi", "phaser", "rollback"], EXAMPLES);
  const says = (page, text) => page.locator("output", { hasText: text }).waitFor();

  /** The colour that the screen shows at a point of the 800 by 600 canvas, whatever drew it. */
  async function colorAt(page, x, y) {
    const png = await page.locator("canvas").screenshot();
    return page.evaluate(
      async ([bytes, x, y]) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), -x, -y);
        return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
      },
      [[...png], x, y],
    );
  }

  it("Breakout: a serve breaks a brick, and a missed ball costs a life", async () => {
    const page = await open("breakout/");
    await says(page, "Bricks: 50. Lives: 3.");
    await page.locator("canvas").hover({ position: { x: 100, y: 500 } });
    await page.locator("canvas").click({ position: { x: 100, y: 500 } });
    await says(page, /Bricks: 4\d\. Lives: 2\./);
  });

  it("the platformer: running right takes one coin on the flat, and one up the slope", async () => {
    const page = await open("platformer/");
    await says(page, "Coins left: 6");
    await page.keyboard.down("ArrowRight");
    await says(page, "Coins left: 4");
  });

  it("the platformer: a jump through the ledge, and another from it, reach the coin above the start", async () => {
    const page = await open("platformer/");
    await says(page, "Coins left: 6");
    await page.keyboard.down("ArrowUp");
    await says(page, "Coins left: 5");
  });

  it("PixiJS: a press adds a crate, whose sprite comes to rest on the floor", async () => {
    const page = await open("pixi/");
    await says(page, "Crates: 18");
    expect(await colorAt(page, 40, 585)).toEqual([0x12, 0x3a, 0x5e]);
    await page.locator("canvas").click({ position: { x: 40, y: 565 } });
    await says(page, "Crates: 19");
    await expect.poll(() => colorAt(page, 40, 585), { timeout: 30_000 }).toEqual([0xff, 0xc9, 0x3c]);
  });

  it("rollback: a third player joins, and corrects its guesses as the others do", async () => {
    const page = await open("rollback/");
    await page.getByRole("button").click();
    await page.locator("figcaption", { hasText: /Green: .* rollbacks [1-9]/ }).waitFor();
  });

  it("Phaser: the tower is drawn, and a thrown ball knocks blocks off the table", async () => {
    const page = await open("phaser/");
    await says(page, "Blocks left: 5");
    expect(await colorAt(page, 600, 310)).toEqual([0xff, 0xc9, 0x3c]);
    await page.locator("canvas").click({ position: { x: 600, y: 380 } });
    await says(page, /Blocks left: [0-4]/);
  });
});

it("the server streams a world in which a kicked ball follows its parabola", async () => {
  const script = fileURLToPath(new URL("server/main.ts", EXAMPLES));
  const env = { ...process.env, PORT: "0" };
  const server = spawn(process.execPath, ["--import", "tsx", script], { env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill());
  const address = String(await once(server.stdout, "data")).trim();

  const stream = await fetch(`${address}/state`);
  expect((await fetch(`${address}/kick`, { method: "POST" })).status).toBe(204);
  expect((await fetch(`${address}/kick`)).status).toBe(404);
  for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
    const flying = [...text.matchAll(/data: (.*)\n/g)].map(([, json]) => JSON.parse(json)).find(({ y }) => y > 0.6);
    if (!flying) continue;
    expect(flying.y + flying.vy ** 2 / 20).toBeCloseTo(0.5 + 5 ** 2 / 20, 2);
    return;
  }
  expect.fail("The stream ended");
});
