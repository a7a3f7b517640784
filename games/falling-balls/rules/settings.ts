import { CLASSIC_LAWS } from "./balls.ts";

/** Each number's default and the values that its control offers. `loss` and `pace` are percentages. */
export const RANGES = {
  gravity: { initial: CLASSIC_LAWS.gravity, min: 0, max: 1000, step: 10 },
  loss: { initial: CLASSIC_LAWS.loss * 100, min: 0, max: 100, step: 1 },
  restSpeed: { initial: CLASSIC_LAWS.restSpeed, min: 0, max: 200, step: 5 },
  smallest: { initial: 15, min: 2, max: 40, step: 1 },
  largest: { initial: 25, min: 2, max: 40, step: 1 },
  count: { initial: 8, min: 1, max: 10_000, step: 1 },
  pace: { initial: 100, min: 5, max: 100, step: 5 },
};
const SWITCHES = { collisions: false, trails: true };

export type Settings = Readonly<Record<keyof typeof RANGES, number> & typeof SWITCHES>;

/** Reads settings from a URL's query. A number out of range becomes the nearest in range; nonsense, the default. */
export function readSettings(query: URLSearchParams): Settings {
  const numbers = Object.entries(RANGES).map(([name, { initial, min, max, step }]) => {
    const given = Number(query.get(name)?.trim() || Number.NaN);
    return [name, Number.isNaN(given) ? initial : Math.min(Math.max(Math.round(given / step) * step, min), max)];
  });
  const switches = Object.entries(SWITCHES).map(([name, initial]) => [
    name,
    query.get(name) === String(!initial) ? !initial : initial,
  ]);
  const settings: Settings = Object.fromEntries([...numbers, ...switches]);
  return { ...settings, smallest: Math.min(settings.smallest, settings.largest) };
}

export const DEFAULTS = readSettings(new URLSearchParams());

/** Only what differs from the defaults, to keep links short. */
export function writeSettings(settings: Settings): URLSearchParams {
  const changed = Object.entries(settings).filter(([name, value]) => value !== DEFAULTS[name as keyof Settings]);
  return new URLSearchParams(changed.map(([name, value]) => [name, String(value)]));
}
