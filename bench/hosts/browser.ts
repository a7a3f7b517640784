import { setTimeout } from "node:timers/promises";
import { build, preview } from "vite";
import { launchChromium } from "../../test/browser/chromium.ts";
import { type portableJobs, runnerOver } from "../jobs/index.ts";
import { bundling, type Host, JOB_TIMEOUT_MS, scratchFolder } from "./host.ts";

/** Box2D loads its SIMD build only on an isolated page. Isolation also sharpens the clock to 5 µs. */
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const PAGE = "hosts/browser.html";

export async function browserHost(): Promise<Host<typeof portableJobs>> {
  const outDir = scratchFolder();
  await build({ ...bundling, build: { outDir, target: "esnext", rolldownOptions: { input: PAGE } } });
  const browser = await launchChromium();
  const server = await preview({
    ...bundling,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0, headers: ISOLATED },
  });
  return {
    label: `Chromium ${browser.version()}`,
    run: runnerOver(async (name, input) => {
      // Each page made this way has a context, and so a process, of its own.
      const page = await browser.newPage();
      try {
        await page.goto(`${server.resolvedUrls?.local[0]}${PAGE}`);
        const text = await Promise.race([
          page.evaluate((job) => runJob(job.name, job.input), { name, input }),
          setTimeout(JOB_TIMEOUT_MS, undefined, { ref: false }),
        ]);
        if (text === undefined) throw new Error(`No answer within ${JOB_TIMEOUT_MS / 1000} s`);
        return text;
      } finally {
        await page.close();
      }
    }),
    async close() {
      await Promise.all([browser.close(), server.close()]);
    },
  };
}
