// Custom properties, and the body options that they stand for.
import { flag, oneOf } from "../check.ts";
import type { BodyOptions, Material } from "../index.ts";
import { materialChecks } from "../shapes/material.ts";
import { BODY_TYPES, FIELDS } from "../world/body-options.ts";
import { type Affine, apply, linear } from "./affine.ts";
import type { RawProperties } from "./schema.ts";
import type { TiledProperties, TiledValue } from "./types.ts";

type Checks = Record<string, (name: string, value: unknown) => unknown>;

const { oneWay: _oneWay, ...MATERIAL } = materialChecks;
const SPEEDS = ["vx", "vy", "spin"] as const;
const MOTION: Checks = Object.fromEntries(
  ([...SPEEDS, "mass", "linearDamping", "angularDamping", "gravityScale", "fixedRotation"] as const).map((name) => [
    name,
    FIELDS[name].check,
  ]),
);
/** As the map is seen in Tiled. */
const FACES = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };

function plainValue({ type, value }: { type?: string; value?: unknown }): TiledValue {
  return type === "list" && Array.isArray(value) ? value.map(plainValue) : (value as TiledValue);
}

export function readProperties(list: RawProperties = []): TiledProperties {
  return Object.fromEntries(list.map((property) => [property.name, plainValue(property)]));
}

/** A property is text unless its author picks a type, so "0.5" and "true" count as what they spell, and "" as unset. */
function setting(properties: TiledProperties, name: string): unknown {
  const value = properties[name];
  if (typeof value !== "string") return value;
  if (value.trim() === "") return undefined;
  if (value === "true" || value === "false") return value === "true";
  return Number.isNaN(Number(value)) ? value : Number(value);
}

function checked(properties: TiledProperties, checks: Checks): Record<string, unknown> {
  const given = Object.keys(checks).filter((name) => setting(properties, name) !== undefined);
  return Object.fromEntries(given.map((name) => [name, checks[name](`property ${name}`, setting(properties, name))]));
}

/** Whether the properties ask for a body, forbid one, or say nothing. */
export function solidity(properties: TiledProperties): boolean | undefined {
  const { solid, collides, sensor } = checked(properties, { solid: flag, collides: flag, sensor: flag });
  const implied = sensor === true || setting(properties, "bodyType") !== undefined || undefined;
  return (solid ?? collides ?? implied) as boolean | undefined;
}

/** `toWorld` gives the direction of y. */
export function materialOf(properties: TiledProperties, toWorld: Affine): Partial<Material> {
  const material = checked(properties, MATERIAL);
  const face = setting(properties, "oneWay");
  if (face === undefined || face === false) return material;
  const name = face === true ? "up" : oneOf("property oneWay", face, Object.keys(FACES) as (keyof typeof FACES)[]);
  return { ...material, oneWay: materialChecks.oneWay("oneWay", apply(linear(toWorld), FACES[name])) };
}

export function bodyOptionsOf(properties: TiledProperties, toWorld: Affine): Omit<BodyOptions, "shape" | "data"> {
  const type = oneOf("property bodyType", setting(properties, "bodyType") ?? "static", BODY_TYPES);
  const options: Omit<BodyOptions, "shape" | "data"> = {
    type,
    ...materialOf(properties, toWorld),
    ...checked(properties, MOTION),
  };
  const speed = SPEEDS.find((name) => options[name]);
  if (speed && type === "static") {
    throw new TypeError(`property ${speed} is ${options[speed]}, but a static body cannot move: change its bodyType`);
  }
  // An object's mass outranks a density that it inherits.
  if (options.mass !== undefined) delete options.density;
  return options;
}
