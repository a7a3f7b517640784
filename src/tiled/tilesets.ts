// Tiles: what each global id stands for, and where its collision shapes fall.
import type { Shape } from "../shapes/index.ts";
import { type Affine, IDENTITY, sequence, shift, stretch, turn } from "./affine.ts";
import { blame } from "./error.ts";
import { shapeOf } from "./figures.ts";
import { type Files, pathFrom } from "./files.ts";
import { materialOf, readProperties, solidity } from "./properties.ts";
import type { Raw, RawObject, RawTilesetEntry } from "./schema.ts";
import { instantiate } from "./templates.ts";
import type { TiledLayer, TiledTile } from "./types.ts";

const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];
/** The bit between these and the flips is for hexagonal maps, and may be left over from one. */
const ID_BITS = 0x0fffffff;

interface Tileset extends Omit<Raw<"tileset">, "tiles"> {
  readonly file: string;
  readonly tiles: ReadonlyMap<number, Raw<"tileset">["tiles"][number] & { figures: readonly RawObject[] }>;
}

/** A tile with its flips. Sizes are of its image, in pixels. */
export interface PlacedTile {
  readonly tile: TiledTile;
  readonly tileset: Tileset;
  readonly width: number;
  readonly height: number;
  /** What was drawn in Tiled's collision editor, but for points and text. */
  readonly figures: readonly RawObject[];
}

export type TileFinder = (gid: number) => PlacedTile;

async function prepare(files: Files, file: string, raw: Raw<"tileset">): Promise<Tileset> {
  const tiles = new Map<number, Raw<"tileset">["tiles"][number] & { figures: RawObject[] }>();
  for (const tile of raw.tiles) {
    const figures: RawObject[] = [];
    for (const drawn of tile.objectgroup?.objects ?? []) {
      const { object } = await instantiate(files, file, drawn);
      if (!object.point && !object.text) figures.push(object);
    }
    tiles.set(tile.id, { ...tile, figures });
  }
  return { ...raw, file, tiles };
}

function place(tileset: Tileset, id: number, gid: number): PlacedTile {
  const known = tileset.tiles.get(id);
  if (!known && id >= (tileset.tilecount ?? Infinity))
    throw new RangeError(`tileset "${tileset.name}" has no tile ${id}`);
  const tile = {
    tileset: tileset.name,
    id,
    className: known?.type || known?.class || "",
    properties: readProperties(known?.properties),
    flipDiagonal: (gid & FLIP_DIAGONAL) !== 0,
    flipX: (gid & FLIP_X) !== 0,
    flipY: (gid & FLIP_Y) !== 0,
  };
  const width = known?.width || known?.imagewidth || tileset.tilewidth;
  const height = known?.height || known?.imageheight || tileset.tileheight;
  return { tile, tileset, width, height, figures: known?.figures ?? [] };
}

/** Opens the tilesets that a map or a template lists. */
export async function openTilesets(
  files: Files,
  file: string,
  entries: readonly RawTilesetEntry[],
): Promise<TileFinder> {
  const ranges: { firstgid: number; tileset: Tileset }[] = [];
  for (const entry of entries.toSorted((a, b) => a.firstgid - b.firstgid)) {
    const path = "source" in entry ? pathFrom(file, entry.source) : file;
    const raw = "source" in entry ? await files.open("tileset", path, file) : entry;
    ranges.push({ firstgid: entry.firstgid, tileset: await prepare(files, path, raw) });
  }
  const found = new Map<number, PlacedTile>();
  return (gid) => {
    let placed = found.get(gid);
    if (!placed) {
      const range = ranges.findLast(({ firstgid }) => firstgid <= (gid & ID_BITS));
      if (!range) throw new RangeError(`tile ${gid & ID_BITS} is in no tileset`);
      placed = place(range.tileset, (gid & ID_BITS) - range.firstgid, gid);
      found.set(gid, placed);
    }
    return placed;
  };
}

/** A layer of scenery may reuse tiles that are solid elsewhere, so its "no" outranks their "yes". */
export function isSolid({ tile, figures }: PlacedTile, layer: TiledLayer): boolean {
  const byLayer = solidity(layer.properties);
  return byLayer !== false && (solidity(tile.properties) ?? byLayer ?? figures.length > 0);
}

/**
 * From a tile's image to a box of this size, whose top left is the origin, as Tiled draws it there. A diagonal flip
 * swaps the sides of the box, and keeps its bottom left.
 */
export function fitTile({ tile, tileset, ...image }: PlacedTile, width: number, height: number): Affine {
  let [scaleX, scaleY] = [width / image.width, height / image.height];
  if (tileset.fillmode === "preserve-aspect-fit") scaleX = scaleY = Math.min(scaleX, scaleY);
  const swap = tile.flipDiagonal ? (height - width) / 2 : 0;
  return sequence(
    shift(-image.width / 2, -image.height / 2),
    stretch(scaleX, scaleY),
    tile.flipDiagonal ? [0, 1, 1, 0, 0, 0] : IDENTITY,
    stretch(tile.flipX ? -1 : 1, tile.flipY ? -1 : 1),
    shift(width / 2 + swap + tileset.tileoffset.x * scaleX, height / 2 + swap + tileset.tileoffset.y * scaleY),
  );
}

/** The tile's collision shapes, or its whole image if it has none. `map` leads from the image to the body's frame. */
export function shapesOfTile(
  { tile, tileset, width, height, figures }: PlacedTile,
  map: Affine,
  toWorld: Affine,
): Shape[] {
  try {
    return (figures.length > 0 ? figures : [{ width, height }]).flatMap((figure: RawObject) => {
      const onImage = sequence(turn(figure.rotation ?? 0), shift(figure.x ?? 0, figure.y ?? 0));
      return shapeOf(figure, sequence(onImage, map), materialOf(readProperties(figure.properties), toWorld)) ?? [];
    });
  } catch (error) {
    throw blame(error, tileset.file, `a collision shape of tile ${tile.id} in tileset "${tileset.name}"`);
  }
}
