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

type Point = { x: number; y: number };

export interface Finger {
  move(x: number, y: number, ...others: Point[]): Promise<unknown>;
  lift(): Promise<unknown>;
}

/** Puts a finger on the screen at a point of the viewport, and any other fingers too, and keeps them there. */
export async function touch(page: Page, x: number, y: number, ...others: Point[]): Promise<Finger> {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  await send("touchStart", { x, y }, ...others);
  return { move: (x, y, ...others) => send("touchMove", { x, y }, ...others), lift: () => send("touchEnd") };
}

/** Tells the page that its tab was hidden or shown, which never happens by itself without a window. */
export function setTabHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
