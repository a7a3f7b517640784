// Checks of what users pass in. Each returns its value, or throws an error that names the option and the value.
import type { Vec } from "./vec.ts";

/** No number may be larger: squares and products of such numbers must stay finite in the solver's 32 bits. */
export const MAX_MAGNITUDE = 1e15;
/** Nor may a size, a density or a mass be smaller: their inverses must stay finite too. */
const MIN_MAGNITUDE = 1e-9;

export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function refuse(name: string, expected: string, value: unknown): never {
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${name} must be ${expected}, not ${show(value)}`);
}

export function finite(name: string, value: unknown): number {
  if (typeof value === "number" && Math.abs(value) <= MAX_MAGNITUDE) return value;
  return refuse(name, Number.isFinite(value) ? "within ±1e15" : "a finite number", value);
}

export function positive(name: string, value: unknown): number {
  if (finite(name, value) >= MIN_MAGNITUDE) return value as number;
  return refuse(name, (value as number) > 0 ? "at least 1e-9" : "more than 0", value);
}

export function nonNegative(name: string, value: unknown): number {
  return finite(name, value) >= 0 ? (value as number) : refuse(name, "0 or more", value);
}

/** For a limit that may be left open with `Infinity`. */
export function bound(name: string, value: unknown): number {
  return value === Infinity ? value : nonNegative(name, value);
}

export function share(name: string, value: unknown): number {
  return nonNegative(name, value) <= 1 ? (value as number) : refuse(name, "from 0 to 1", value);
}

export function whole(name: string, value: unknown): number {
  return Number.isInteger(nonNegative(name, value)) ? (value as number) : refuse(name, "a whole number", value);
}

/** 32 bits, signed or not, so that both `~PLAYER` and `0xffffffff` work. */
export function bits(name: string, value: unknown): number {
  const fits = typeof value === "number" && (value === (value | 0) || value === value >>> 0);
  return fits ? value : refuse(name, "a 32-bit integer", value);
}

export function flag(name: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T) ? (value as T) : refuse(name, `one of ${choices.map(show).join(", ")}`, value);
}

export function vector(name: string, value: unknown): Vec {
  if (typeof value !== "object" || value === null) refuse(name, "a vector { x, y }", value);
  const { x, y } = value as Vec;
  if (typeof x !== "number" || !(Math.abs(x) <= MAX_MAGNITUDE)) finite(`${name}.x`, x);
  if (typeof y !== "number" || !(Math.abs(y) <= MAX_MAGNITUDE)) finite(`${name}.y`, y);
  return value as Vec;
}

/** A vector of length 1 along `value`. */
export function direction(name: string, value: unknown): Vec {
  const { x, y } = vector(name, value);
  const length = Math.sqrt(x * x + y * y);
  if (length === 0) throw new RangeError(`${name} must be a direction, not (${x}, ${y})`);
  // Scaling again could change the last bit, and a saved direction must come back as it was.
  return Math.abs(length - 1) < 1e-15 ? { x, y } : { x: x / length, y: y / length };
}

/** Refuses anything but an object whose keys are all `known`, so that a misspelt option is never ignored. */
export function options<T>(name: string, value: T, known: ReadonlySet<string>): T {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(name, "an object of options", value);
  for (const key in value) {
    if (!known.has(key)) {
      throw new TypeError(
        `${name} has no option "${key}" (given ${show(value[key])}); its options are ${[...known].join(", ")}`,
      );
    }
  }
  return value;
}
