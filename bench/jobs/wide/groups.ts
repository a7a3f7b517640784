/** Apart from their cases, so that the command can list them before the kernel is built. */
export const WIDE_GROUPS = [
  "bodies",
  "steps",
  "queries",
  "saves",
  "joints",
  "swarms",
  "shapes",
  "motion",
  "tiled",
  "worker",
  "canvas",
  "cliffs",
] as const;

export type WideGroup = (typeof WIDE_GROUPS)[number];
