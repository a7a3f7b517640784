const NAMES = [
  "night",
  "panel",
  "cloth",
  "line",
  "dim",
  "chalk",
  "yellow",
  "orange",
  "red",
  "violet",
  "blue",
  "green",
  "sans",
  "mono",
] as const;

const style = getComputedStyle(document.documentElement);

/** The colours (as #rrggbb) and font families of theme.css, for drawing on a canvas. */
export const theme = Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Record<
  (typeof NAMES)[number],
  string
>;
