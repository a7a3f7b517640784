import { refuse } from "../check.ts";
import type { Body, BodyOptions, World } from "../index.ts";
import { blame } from "./error.ts";
import type { TiledBody, TiledMap } from "./types.ts";

/**
 * Adds a body for each of `map.bodies`, and returns them in that order. `data` gives each one's `data`. If any
 * cannot be added, none is left in the world.
 */
export function addTiledMap<Data>(world: World<Data>, map: TiledMap, data?: (source: TiledBody) => Data): Body<Data>[] {
  if (typeof world?.add !== "function") refuse("addTiledMap's world", "a World", world);
  if (!Array.isArray(map?.bodies)) refuse("addTiledMap's map", "the awaited result of readTiledMap", map);
  if (data !== undefined && typeof data !== "function") refuse("addTiledMap's data", "a function", data);

  const options = map.bodies.map((source: TiledBody) => ({ ...source.options, data: data?.(source) }));
  const added: Body<Data>[] = [];
  try {
    for (const each of options) added.push(world.add(each as BodyOptions<Data>));
  } catch (error) {
    for (const body of added) body.remove();
    const { layer, object } = map.bodies[added.length];
    throw blame(error, map.file, `${object ? `object ${object.id} in ` : ""}layer "${layer.name}"`);
  }
  return added;
}
