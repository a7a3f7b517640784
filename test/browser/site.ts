import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { build, preview } from "vite";
import config from "../../vite.config.ts";
import { launchChromium } from "./chromium.ts";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Not the root, so that every test also shows that its page works under a base path. */
const BASE = "/some/base/";

export interface Site {
  /** Opens a path such as "pool/?game=9" in a new profile. `prepare` runs before the page loads. */
  open(path: string, device?: BrowserContextOptions, prepare?: (page: Page) => Promise<unknown>): Promise<Page>;
  /** Closes the open pages, and returns what went wrong in them: exceptions, console errors, failed requests. */
  closePages(): Promise<string[]>;
  close(): Promise<void>;
}

/**
 * Builds pages as `npm run build` does, serves them on loopback and starts Chromium. `pages` are folders of site/
 * ("" is the home page), or of `fixtures`, whose pages get none of the site's chrome.
 */
export async function startSite(pages: string[], fixtures?: URL): Promise<Site> {
  const root = fixtures ? fileURLToPath(fixtures) : (config.root as string);
  const outDir = await mkdtemp(join(tmpdir(), "carom-site-"));
  const plugins = fixtures ? [] : config.plugins;
  const common = { ...config, root, plugins, configFile: false, logLevel: "error" } as const;
  const input = pages.map((page) => join(root, page, "index.html"));
  await build({ ...common, build: { ...config.build, outDir, rolldownOptions: { input } } });
  const browser = await launchChromium();
  const server = await preview({ ...common, base: BASE, build: { outDir }, preview: { port: 0 } });
  const problems: string[] = [];

  return {
    async open(path, device = DESKTOP, prepare = undefined) {
      const page = await (await browser.newContext(device)).newPage();
      page.on("pageerror", (error) => problems.push(error.stack ?? error.message));
      page.on("console", (message) => {
        if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
      });
      await prepare?.(page);
      await page.goto(`${server.resolvedUrls?.local[0]}${path}`);
      return page;
    },
    async closePages() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      return problems.splice(0);
    },
    async close() {
      await Promise.all([browser.close(), server.close()]);
      await rm(outDir, { recursive: true });
    },
  };
}
