// An object of an object layer, and its body if it has one.
import type { Shape } from "../shapes/index.ts";
import type { Vec } from "../vec.ts";
import { type Affine, apply, linear, radians, sequence, shift, turn } from "./affine.ts";
import { kindOf, outlineOf, shapeOf } from "./figures.ts";
import { bodyOptionsOf, readProperties, solidity } from "./properties.ts";
import type { RawObject } from "./schema.ts";
import { fitTile, isSolid, type PlacedTile, shapesOfTile } from "./tilesets.ts";
import type { TiledBody, TiledLayer, TiledObject } from "./types.ts";

/** Where a tile object's place lies in its box, as shares of the width and height from the top left. */
function anchorOf({ tileset }: PlacedTile): Vec {
  const alignment = tileset.objectalignment === "unspecified" ? "bottomleft" : tileset.objectalignment;
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: share("left", "right"), y: share("top", "bottom") };
}

export function readObject(
  raw: RawObject,
  placed: PlacedTile | null,
  layer: TiledLayer,
  toWorld: Affine,
): { object: TiledObject; body: TiledBody | null } {
  const own = readProperties(raw.properties);
  const [width, height] = [raw.width || placed?.width || 0, raw.height || placed?.height || 0];
  const { rotation = 0, x = 0, y = 0 } = raw;
  const anchor = placed ? anchorOf(placed) : { x: 0, y: 0 };
  const ownToWorld = sequence(shift(-anchor.x * width, -anchor.y * height), turn(rotation), shift(x, y), toWorld);
  const middle = raw.polygon || raw.polyline || raw.point ? { x: 0, y: 0 } : { x: width / 2, y: height / 2 };
  const [scale, , , scaleY] = toWorld;

  const object: TiledObject = {
    kind: kindOf(raw),
    id: raw.id ?? 0,
    name: raw.name ?? "",
    className: raw.type || raw.class || placed?.tile.className || "",
    properties: { ...placed?.tile.properties, ...own },
    layer,
    visible: raw.visible ?? true,
    ...apply(ownToWorld, middle),
    angle: Math.sign(scaleY) * radians(rotation) + 0,
    width: width * scale,
    height: height * scale,
    points: outlineOf({ ...raw, width, height }).map((point) => apply(ownToWorld, point)),
    tile: placed?.tile ?? null,
    text: raw.text ? (raw.text.text ?? "") : null,
  };

  const solid = solidity(own) ?? (placed ? isSolid(placed, layer) : solidity(layer.properties));
  if (!solid) return { object, body: null };
  const ownToBody = sequence(shift(-middle.x, -middle.y), linear(toWorld));
  const shape: Shape[] = placed
    ? shapesOfTile(placed, sequence(fitTile(placed, width, height), ownToBody), toWorld)
    : [shapeOf(raw, ownToBody) ?? []].flat();
  if (shape.length === 0) return { object, body: null };
  const properties = { ...layer.properties, ...object.properties };
  const options = { ...bodyOptionsOf(properties, toWorld), shape, x: object.x, y: object.y, angle: object.angle };
  return { object, body: { className: object.className, properties, layer, object, options } };
}
