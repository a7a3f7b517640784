import { LEVELS, type Level } from "../rules/levels.ts";
import { TICK_RATE } from "../rules/stage.ts";

export function seconds(ticks: number): string {
  return `${(ticks / TICK_RATE).toFixed(2)} s`;
}

export function titleOf(level: Level): string {
  return LEVELS.includes(level) ? `${LEVELS.indexOf(level) + 1}. ${level.name}` : level.name;
}
