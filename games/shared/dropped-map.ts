// Not in index.ts: pages import it on demand, so that the XML parser stays out of their first load.
import { readTiledMap, type TiledMap, type TiledOptions } from "carom/tiled";

/** Reads the map among files that were dropped together. The others may be its tilesets and templates. */
export function readDroppedMap(files: readonly File[], options?: TiledOptions): Promise<TiledMap> {
  const map = files.find(({ name }) => /\.(tmx|tmj)$/i.test(name)) ?? files[0];
  return readTiledMap(map.name, (path) => files.find(({ name }) => name === path.split("/").at(-1)), options);
}
