import * as carom from "carom";
import { createServer } from "vite";
import { describe, expect, it, onTestFinished } from "vitest";
import { renderMarkdown } from "../../site/manual/markdown.ts";
import config from "../../vite.config.ts";
import { PHONE, useSite } from "../browser/harness.ts";

describe("Markdown", () => {
  const render = (text) => renderMarkdown(text, "docs/a.md", (path) => ({ "docs/b.md": "b.html" })[path]).html;

  it("links to other pages of the manual and to the web, and leaves a link to a source file as text", () => {
    expect(render("[b](./b.md#part) [web](https://example.com/b.md) [`src`](../src/index.ts)")).toBe(
      '<p><a href="b.html#part">b</a> <a href="https://example.com/b.md">web</a> <code>src</code></p>\n',
    );
  });

  it("highlights code, and keeps code in any language as text", () => {
    expect(render("```ts\nconst a = 1;\n```")).toContain('<span class="hljs-keyword">const</span>');
    expect(render("```unknown\n<script>\n```")).toContain("&lt;script&gt;");
  });
});

describe("the built manual", () => {
  const open = useSite(["manual"]);

  it("has no broken link, anchor or picture, and every page fits a phone", async () => {
    const page = await open("manual/", PHONE);
    const addresses = await page
      .locator("#contents a")
      .evaluateAll((links) => links.map((link: HTMLAnchorElement) => link.href));
    expect(addresses.length).toBeGreaterThan(8);
    const [places, links] = [new Set(addresses), new Set<string>()];
    for (const address of addresses) {
      await page.goto(address);
      const found = await page.evaluate(() => ({
        ids: [...document.querySelectorAll("[id]")].map(({ id }) => id),
        links: [...document.querySelectorAll<HTMLAnchorElement>("main a:not([href^=http])")].map(({ href }) => href),
        brokenPictures: [...document.images].filter((image) => image.naturalWidth === 0).length,
        width: document.documentElement.scrollWidth,
      }));
      expect(found, address).toMatchObject({ brokenPictures: 0, width: PHONE.viewport.width });
      for (const id of found.ids) places.add(`${address}#${id}`);
      for (const link of found.links) if (link.includes(".html")) links.add(link);
    }
    expect([...links].filter((link) => !places.has(link))).toEqual([]);
  });

  it("has a reference to every export, with public members and no private ones", async () => {
    const page = await open("manual/api-carom.html");
    expect(await page.locator("h3").allTextContents()).toEqual(expect.arrayContaining(Object.keys(carom)));
    const character = await page.locator("#character ~ pre").first().textContent();
    expect(character).toContain("readonly grounded: boolean;");
    expect(character).toContain("move(input: CharacterInput, dt: number): void;");
    expect(await page.locator("article").textContent()).not.toMatch(/#private|@internal/);
  });
});

it("the dev server renders the same pages", async () => {
  const settings = { configFile: false, logLevel: "error", optimizeDeps: { noDiscovery: true } } as const;
  const server = await createServer({ ...config, ...settings, server: { ...config.server, port: 0, watch: null } });
  onTestFinished(() => server.close());
  const [address] = (await server.listen()).resolvedUrls.local;
  expect(await (await fetch(`${address}manual/`)).text()).toContain("<title>Start here · Carom</title>");
  expect(await (await fetch(`${address}manual/pool.html`)).text()).toContain('<h1 id="pool">Pool</h1>');
  expect((await fetch(`${address}manual/missing.html`)).status).toBe(404);
});
