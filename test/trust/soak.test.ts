import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchChromium } from "../browser/chromium.ts";
import { bundle } from "./bundle.ts";

let script: string;
beforeAll(async () => {
  script = await bundle("soak-entry.ts");
});

/** Runs the body of an async function in a new process. `heap()` is the bytes in use after a collection. */
async function inNode(body: string) {
  const running = promisify(execFile)(process.execPath, ["--expose-gc", "--input-type=module"]);
  const heap = "const heap = () => (gc(), process.memoryUsage().heapUsed + process.memoryUsage().external)";
  running.child.stdin.end(`${script}; ${heap}; console.log(JSON.stringify(await (async () => { ${body} })()))`);
  return JSON.parse((await running).stdout);
}

describe("in Node", () => {
  test("a million steps of spawning and removal leave memory flat", { timeout: 600_000 }, async () => {
    const tenths = await inNode(`
      const run = entry.churn();
      return Array.from({ length: 10 }, () => ({ ...run(1e5), heap: heap() }));`);
    expect(tenths[9].hits).toBeGreaterThan(100_000);
    expect(tenths[9].memoryBytes).toBe(tenths[0].memoryBytes);
    // Compiled code comes and goes, so each end is the least of three. Three bytes kept for each body removed would fail.
    const leastFrom = (start) => Math.min(...tenths.slice(start, start + 3).map(({ heap }) => heap));
    expect(leastFrom(7) - leastFrom(1)).toBeLessThan(400_000);
  });

  test("10,000 worlds made and dropped leave nothing behind", async () => {
    const { left, growth } = await inNode(`
      await entry.dropWorlds(500);
      const before = heap();
      return { left: await entry.dropWorlds(10000), growth: (heap(), heap() - before) };`);
    expect(left).toBe(0);
    expect(growth).toBeLessThan(1_000_000);
  });

  test("1,000 worlds can live at once", async () => {
    expect(await inNode("return entry.holdWorlds(1000)")).toEqual({ count: 1000 });
  });
});

describe("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium("--js-flags=--expose-gc");
  });
  afterAll(() => browser?.close());

  async function inPage(expression: string, policy = "") {
    const page = await browser.newPage();
    const meta = policy && `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
    await page.setContent(`${meta}<script nonce="test">${script}; var result = ${expression}</script>`);
    return page.evaluate(() => globalThis.result).finally(() => page.close());
  }

  test("10,000 worlds made and dropped leave nothing behind", async () => {
    expect(await inPage("entry.dropWorlds(10000)")).toBe(0);
  });

  test("G5 100 worlds can live at once; any past the browser's limit is refused, and the rest still run", async () => {
    const { count, ...rest } = await inPage("entry.holdWorlds(20000)");
    expect(count).toBeGreaterThanOrEqual(100);
    expect(rest).toEqual({ refusal: expect.stringContaining("no memory for another world"), stepped: 1 });
  });

  test("a Content Security Policy need allow only 'wasm-unsafe-eval'", async () => {
    const policy = "default-src 'none'; script-src 'nonce-test'";
    expect(await inPage("entry.holdWorlds(1)", `${policy} 'wasm-unsafe-eval'`)).toEqual({ count: 1 });
    expect((await inPage("entry.holdWorlds(1)", policy)).refusal).toContain("Content Security");
  });
});
