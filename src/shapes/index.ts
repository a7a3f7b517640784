import type { Chain } from "./chain.ts";
import type { Polygon } from "./polygon.ts";
import type { Box, Capsule, Circle } from "./primitives.ts";
import { ShapeBase } from "./shape.ts";
import type { Tiles } from "./tiles.ts";

export { type ChainOptions, chain } from "./chain.ts";
export { type ShapeJSON, shapeFrom, shapeToJSON } from "./json.ts";
export type { Material } from "./material.ts";
export { type PolygonOptions, polygon } from "./polygon.ts";
export { box, capsule, circle } from "./primitives.ts";
export type { Piece, RoundedOptions, ShapeOptions } from "./shape.ts";
export { type TileRows, type TilesOptions, tiles } from "./tiles.ts";
export type { Box, Capsule, Chain, Circle, Polygon, Tiles };

/** An immutable value, which any number of bodies in any number of worlds may share. */
export type Shape = Circle | Box | Capsule | Polygon | Chain | Tiles;

export function isShape(value: unknown): value is Shape {
  return value instanceof ShapeBase;
}
