// Turns files that were dropped or picked into something to show.
import { World } from "carom";
import { viewOf } from "carom/canvas";
import type { Exhibit } from "./state.ts";

/** A map is shown with each tile this many metres high, under Earth's gravity. */
const TILE_HEIGHT = 1;

/** Rejects with an error that names the file and the cause. */
export async function exhibitOf(files: readonly File[]): Promise<Exhibit> {
  const [first] = files;
  const text = files.length === 1 && /\.json$/i.test(first.name) ? await first.text() : null;
  // Tiled also saves as .json, and always gives an orientation.
  return text === null || /"orientation"\s*:/.test(text) ? mapExhibit(files) : saveExhibit(first.name, text);
}

function saveExhibit(name: string, text: string): Exhibit {
  const create = (): { world: World } => ({ world: World.fromJSON(text) });
  try {
    const { world } = create();
    return {
      title: name,
      description: "A saved world.",
      view: { ...viewOf(world), yUp: world.gravity.y <= 0 },
      create,
    };
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}

async function mapExhibit(files: readonly File[]): Promise<Exhibit> {
  const { addTiledMap } = await import("carom/tiled");
  const { readDroppedMap } = await import("../../games/shared/dropped-map.ts");
  const plain = await readDroppedMap(files);
  const unmarked = plain.bodies.length === 0;
  const solidLayers = unmarked ? plain.layers.map(({ name }) => name) : [];
  const map = await readDroppedMap(files, { scale: TILE_HEIGHT / plain.tileHeight, yUp: true, solidLayers });
  return {
    title: map.file,
    description: unmarked
      ? "A Tiled map. It marks nothing as solid, so all of it is."
      : "What is solid in a Tiled map.",
    view: { x: map.width / 2, y: map.height / 2, width: map.width, height: map.height },
    create() {
      const world = new World({ gravity: { x: 0, y: -10 } });
      addTiledMap(world, map);
      return { world };
    },
  };
}
