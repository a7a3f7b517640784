import type { GameEntry } from "../games/entry.ts";

const modules = import.meta.glob<{ entries: readonly GameEntry[] }>(["../games/*.ts", "!../games/entry.ts"], {
  eager: true,
});
const entries = Object.values(modules).flatMap((module) => module.entries);

export function listGameEntries(): Omit<GameEntry, "measure">[] {
  return entries.map(({ name, unit, target }) => ({ name, unit, target }));
}

export function measureGameEntry({ index }: { index: number }): number {
  return entries[index].measure();
}
