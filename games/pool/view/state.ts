// The page's one session, taken up from where the last visit left it, and how it is shown.
import { effect, signal } from "@preact/signals";
import { paused, portrait, stageCamera } from "../../shared/index.ts";
import { OUTER_LENGTH, OUTER_WIDTH } from "../physics/outline.ts";
import { seeded } from "../random.ts";
import { newSeries, type Series } from "../rules/series.ts";
import { fromSaved, toSaved } from "../saved-series.ts";
import { Session } from "./session.ts";
import { settings } from "./settings.ts";

const seed = Number(new URLSearchParams(location.search).get("seed")) || Date.now();
const random = seeded(seed >>> 0);
const chosenSeries = (): Series => newSeries(settings.value.game, settings.value.rival, random);

export const session = new Session(settings.value.series ? fromSaved(settings.value.series) : chosenSeries(), random);
export const camera = stageCamera(OUTER_LENGTH, OUTER_WIDTH, { x: 0, y: 0, yUp: true });
/** The menu is a pause, so whatever ends a pause closes it. */
export const isMenuOpen = signal(false);

export function showMenu(isOpen: boolean): void {
  paused.value = isOpen;
  isMenuOpen.value = isOpen;
}

export function startGame(): void {
  session.start(chosenSeries());
  showMenu(false);
}

effect(() => {
  if (!paused.value) isMenuOpen.value = false;
});
effect(() => camera.set({ angle: portrait.value ? -Math.PI / 2 : 0 }));
effect(() => {
  const series = toSaved(session.settled);
  settings.update((old) => ({ ...old, series }));
});
