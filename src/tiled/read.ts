import { flag, options as knownOptions, positive, refuse } from "../check.ts";
import { type Affine, apply, sequence, shift, stretch } from "./affine.ts";
import { type Chunk, countCells, decodeChunks, forEachCell } from "./cells.ts";
import { within } from "./error.ts";
import { Files } from "./files.ts";
import { flatten } from "./layers.ts";
import { MAX_CELLS } from "./limits.ts";
import { readObject } from "./objects.ts";
import { readProperties } from "./properties.ts";
import type { Raw, RawObject } from "./schema.ts";
import { instantiate } from "./templates.ts";
import { type Sheet, tileLayerBodies } from "./tile-layer.ts";
import { openTilesets, type TileFinder } from "./tilesets.ts";
import type { TiledBody, TiledCell, TiledLayer, TiledMap, TiledObject, TiledOptions, TiledResolver } from "./types.ts";

const OPTION_NAMES = new Set(["scale", "yUp", "solidLayers"]);

function checkOptions(given: TiledOptions): Required<TiledOptions> {
  const { scale = 1, yUp = false, solidLayers = [] } = knownOptions("readTiledMap", given, OPTION_NAMES);
  if (!Array.isArray(solidLayers)) refuse("solidLayers", "an array of names", solidLayers);
  return { scale: positive("scale", scale), yUp: flag("yUp", yUp), solidLayers };
}

function cellsOf(chunks: readonly Chunk[], sheet: Sheet, toWorld: Affine): TiledCell[] {
  const cells: TiledCell[] = [];
  forEachCell(chunks, (gid, column, row) => {
    const { x, y } = apply(toWorld, { x: (column + 0.5) * sheet.width, y: (row + 0.5) * sheet.height });
    cells.push({ x, y, column, row, tile: sheet.findTile(gid).tile });
  });
  return cells;
}

async function convert(
  files: Files,
  file: string,
  map: Raw<"map">,
  options: Required<TiledOptions>,
): Promise<TiledMap> {
  const { scale, yUp, solidLayers } = options;
  const [width, height] = [map.width * map.tilewidth * scale, map.height * map.tileheight * scale];
  const pixelsToWorld = yUp ? sequence(stretch(scale, -scale), shift(0, height)) : stretch(scale, scale);
  const flat = flatten(map.layers, pixelsToWorld, solidLayers);
  const cellCount = flat.reduce((count, { raw }) => count + (raw.type === "tilelayer" ? countCells(raw) : 0), 0);
  if (cellCount > MAX_CELLS)
    throw new RangeError(`its layers must have at most ${MAX_CELLS} cells in all, not ${cellCount}`);

  const findTile = await openTilesets(files, file, map.tilesets);
  const sheet = { width: map.tilewidth, height: map.tileheight, findTile, used: { gridCells: 0, shapes: 0 } };
  const finders = new Map<string, TileFinder>();
  const layers: TiledLayer[] = [];
  const objects: TiledObject[] = [];
  const bodies: TiledBody[] = [];

  const addObject = async (own: RawObject, layer: TiledLayer, toWorld: Affine): Promise<void> => {
    const { object: raw, tileSource: source } = await instantiate(files, file, own);
    if (source && !finders.has(source.file))
      finders.set(source.file, await openTilesets(files, source.file, source.tilesets));
    const find = (source && finders.get(source.file)) ?? findTile;
    const { object, body } = readObject(raw, raw.gid ? find(raw.gid) : null, layer, toWorld);
    objects.push(object);
    if (body) bodies.push(body);
  };

  for (const { raw, about, toWorld } of flat) {
    const part = `layer "${raw.name}"`;
    const chunks = raw.type === "tilelayer" ? await within(file, part, () => decodeChunks(raw)) : [];
    const layer = { ...about, cells: () => cellsOf(chunks, sheet, toWorld) };
    layers.push(layer);
    for (const body of await within(file, part, () => tileLayerBodies(layer, chunks, sheet, toWorld)))
      bodies.push(body);
    for (const own of raw.type === "objectgroup" ? raw.objects : []) {
      await within(file, `object ${own.id ?? 0} in ${part}`, () => addObject(own, layer, toWorld));
    }
  }

  const tags = { className: map.class ?? "", properties: readProperties(map.properties) };
  const sizes = { width, height, tileWidth: sheet.width * scale, tileHeight: sheet.height * scale };
  return { file, ...tags, ...sizes, infinite: map.infinite, layers, objects, bodies };
}

/**
 * Reads a map that Tiled saved as .tmx or .tmj, with the tilesets and templates that it names. It touches no world:
 * `addTiledMap` does that. A map that cannot be used is rejected with a `TiledError`.
 */
export async function readTiledMap(
  path: string,
  resolve: TiledResolver,
  options: TiledOptions = {},
): Promise<TiledMap> {
  if (typeof path !== "string" || /^\s*[<{]/.test(path)) {
    throw new TypeError("readTiledMap's path must be the map's name or path; the resolver gives its contents");
  }
  if (typeof resolve !== "function") refuse("readTiledMap's resolver", "a function", resolve);
  const checked = checkOptions(options);
  const files = new Files(resolve);
  const map = await files.open("map", path);
  return within(path, undefined, () => convert(files, path, map, checked));
}
