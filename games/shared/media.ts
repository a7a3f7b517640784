import { type ReadonlySignal, signal } from "@preact/signals";

/** Follows a CSS media query. */
export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** While true, views leave out motion that is only decoration: shakes, flashes, sparks. */
export const reducedMotion = media("(prefers-reduced-motion: reduce)");

export const portrait = media("(orientation: portrait)");
