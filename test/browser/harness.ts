import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { type Site, startSite } from "./site.ts";

export { DESKTOP, PHONE } from "./site.ts";

/** `startSite` for a test file. Returns its `open`; a test fails if one of its pages throws or logs an error. */
export function useSite(pages: string[], fixtures?: URL): Site["open"] {
  let site: Site;
  beforeAll(async () => {
    site = await startSite(pages, fixtures);
  });
  afterEach(async () => expect(await site.closePages()).toEqual([]));
  afterAll(() => site?.close());
  return (...request) => site.open(...request);
}

export interface Finger {
  move(x: number, y: number): Promise<unknown>;
  lift(): Promise<unknown>;
}

/** Puts a finger on the screen at a point of the viewport, and keeps it there. */
export async function touch(page: Page, x: number, y: number): Promise<Finger> {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  return {
    move: (x, y) => session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] }),
    lift: () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  };
}

/** Tells the page that its tab was hidden or shown, which never happens by itself without a window. */
export function setTabHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
