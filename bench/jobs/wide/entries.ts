// The optional entry points.
import { Camera, drawWorld } from "carom/canvas";
import { readTiledMap } from "carom/tiled";
import { RemoteWorld } from "carom/worker";
import { type Case, crowd } from "./crowd.ts";
import type { Commands } from "./worker-world.ts";

function readingMap(name: string, layer: (side: number) => string): Case {
  return {
    name,
    linear: true,
    prepare(count) {
      const side = Math.round(Math.sqrt(count));
      const text = `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16">
          <tile id="1"><objectgroup><object><polygon points="0,16 16,16 16,0"/></object></objectgroup></tile>
        </tileset>${layer(side)}</map>`;
      return () => readTiledMap("map.tmx", () => text, { solidLayers: ["solid"] });
    },
  };
}

const each = (side: number, write: (i: number) => unknown): unknown[] =>
  Array.from({ length: side * side }, (_, i) => write(i));

export const tiled: Case[] = [
  readingMap("read a map of this many cells, a tenth of them slopes", (side) => {
    const cells = each(side, (i) => (i % 10 === 0 ? 2 : i % 2));
    return `<layer name="solid" width="${side}" height="${side}"><data encoding="csv">${cells}</data></layer>`;
  }),
  readingMap("read a map of this many objects", (side) => {
    const objects = each(side, (i) => `<object id="${i}" x="${20 * i}" y="0" width="9" height="5" rotation="${i}"/>`);
    return `<objectgroup name="solid">${objects.join("")}</objectgroup>`;
  }),
];

function remotely(name: string, call: (world: RemoteWorld<Commands>) => unknown): Case {
  return {
    name,
    linear: true,
    async prepare(count, { spawnWorker }) {
      const world = new RemoteWorld<Commands>(spawnWorker());
      await world.call("fill", count);
      return () => call(world);
    },
  };
}

export const worker: Case[] = [
  remotely("step, there and back", (world) => world.step()),
  remotely("call, there and back", (world) => world.call("fill", 0)),
  remotely("poses on the page", (world) => world.poses(0.5)),
];

function drawing(name: string, widthInView: (side: number) => number): Case {
  return {
    name,
    linear: true,
    prepare(count) {
      const { world, side } = crowd(count);
      const canvas = document.body.appendChild(document.createElement("canvas"));
      canvas.style.cssText = "width: 1000px; height: 700px";
      const width = widthInView(side);
      const camera = new Camera(canvas, { x: side / 2, y: side / 2, width, height: width });
      return () => {
        const context = camera.begin();
        drawWorld(camera, world);
        // Reading a pixel makes the browser do the drawing that it has queued.
        context.getImageData(0, 0, 1, 1);
      };
    },
  };
}

export const canvas: Case[] = [drawing("draw them all", (side) => side), drawing("draw a view 15 m wide", () => 15)];
