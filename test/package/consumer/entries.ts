import { type Body, World } from "carom";
import { drawWorld } from "carom/canvas";
import { addTiledMap, readTiledMap } from "carom/tiled";
import { RemoteWorld } from "carom/worker";

const text = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
  <objectgroup name="walls"><object type="ramp"><polygon points="0,0 8,0 8,8 6,2"/></object></objectgroup>
</map>`;
const map = await readTiledMap("map.tmx", () => text, { solidLayers: ["walls"] });
const world = new World<string>();
const [ramp]: Body<string>[] = addTiledMap(world, map, ({ className }) => className);
console.log(ramp.data.toUpperCase(), typeof drawWorld, typeof RemoteWorld);

export function misuse(): void {
  // @ts-expect-error The types are real ones, not `any`.
  world.step("1/60");
  // @ts-expect-error So are those of the optional entry points.
  map.objects[0].colour;
}
