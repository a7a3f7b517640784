// Shapes as plain data, for saves and for crossing to a worker. Reading goes through the same checks as making.
import { options as knownOptions, oneOf, refuse } from "../check.ts";
import type { Vec } from "../vec.ts";
import { chain } from "./chain.ts";
import type { Shape } from "./index.ts";
import { polygon } from "./polygon.ts";
import { box, capsule, circle } from "./primitives.ts";
import type { RoundedOptions } from "./shape.ts";
import { checkGridSize, type Tiles, tiles } from "./tiles.ts";

export type ShapeJSON = { options?: RoundedOptions } & (
  | { kind: "circle"; radius: number }
  | { kind: "box"; width: number; height: number }
  | { kind: "capsule"; length: number; radius: number }
  | { kind: "polygon"; points: readonly Vec[]; holes: readonly (readonly Vec[])[] }
  | { kind: "chain"; points: readonly Vec[]; loop: boolean }
  /** Each row is a string of "0" and "1". */
  | { kind: "tiles"; rows: readonly string[]; size: number }
);

const FIELDS = {
  circle: ["radius"],
  box: ["width", "height"],
  capsule: ["length", "radius"],
  polygon: ["points", "holes"],
  chain: ["points", "loop"],
  tiles: ["rows", "size"],
};
const KINDS = Object.keys(FIELDS) as Shape["kind"][];

function writeRows({ cells, columns, rowCount }: Tiles): string[] {
  return Array.from({ length: rowCount }, (_, j) => cells.subarray(j * columns, (j + 1) * columns).join(""));
}

function readRows(rows: readonly string[]): Uint8Array[] {
  if (!Array.isArray(rows)) refuse("tiles' rows", "an array of strings", rows);
  return Array.from(rows, (row, j) => {
    if (typeof row !== "string" || /[^01]/.test(row)) refuse(`tiles' rows[${j}]`, 'a string of "0" and "1"', row);
    checkGridSize(row.length, rows.length);
    const cells = new Uint8Array(row.length);
    for (let i = 0; i < row.length; i++) cells[i] = row.charCodeAt(i) & 1;
    return cells;
  });
}

export function shapeToJSON(shape: Shape): ShapeJSON {
  const json: Record<string, unknown> = { kind: shape.kind };
  for (const field of FIELDS[shape.kind]) {
    json[field] = shape.kind === "tiles" && field === "rows" ? writeRows(shape) : shape[field as keyof Shape];
  }
  const { x, y, angle, radius, ...material } = shape.options;
  const placement = Object.entries({ x, y, angle, radius }).filter(([, value]) => value !== 0);
  const options = { ...Object.fromEntries(placement), ...material };
  if (Object.keys(options).length > 0) json.options = options;
  return json as ShapeJSON;
}

export function shapeFrom(value: unknown): Shape {
  if (typeof value !== "object" || value === null) refuse("a saved shape", "an object", value);
  const json = value as ShapeJSON;
  const kind = oneOf("a saved shape's kind", json.kind, KINDS);
  const { options = {} } = knownOptions(`a saved ${kind}`, json, new Set(["kind", "options", ...FIELDS[kind]]));
  if (typeof options !== "object" || options === null) refuse(`a saved ${kind}'s options`, "an object", options);
  switch (json.kind) {
    case "circle":
      return circle(json.radius, options);
    case "box":
      return box(json.width, json.height, options);
    case "capsule":
      return capsule(json.length, json.radius, options);
    case "polygon":
      return polygon(json.points, { ...options, holes: json.holes });
    case "chain":
      return chain(json.points, { ...options, loop: json.loop });
    case "tiles":
      return tiles(readRows(json.rows), json.size, options);
  }
}
