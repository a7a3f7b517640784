// A platformer whose level was made for Tiled: open level.tmx there to change it. Pixels, with y down.
import { type Body, box, Character, World } from "carom";
import { Camera, drawWorld, frameLoop } from "carom/canvas";
import { addTiledMap, readTiledMap } from "carom/tiled";
import level from "./level.tmx?raw";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const status = document.querySelector("output") as HTMLOutputElement;
const COLORS: Record<string, string | null> = { hero: "#4fd994", coin: null, ledge: "#f6f1e4" };

// Each body's data is its class in Tiled.
const world = new World<string>({ gravity: { x: 0, y: 1400 } });
const map = await readTiledMap("level.tmx", () => level, { solidLayers: ["Ground", "Slopes", "Ledges"] });
addTiledMap(world, map, (source) => source.className);

const start = map.objects.find(({ name }) => name === "start");
if (!start) throw new Error('The level needs an object named "start"');
const hero = new Character(
  world,
  world.add({ shape: box(20, 30, { radius: 6 }), x: start.x, y: start.y, data: "hero" }),
);

const held = new Set<string>();
addEventListener("keydown", ({ code }) => held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());

world.on("beforeStep", ({ dt }) => {
  const speed = 220 * (Number(held.has("ArrowRight")) - Number(held.has("ArrowLeft")));
  hero.move({ speed, jump: held.has("ArrowUp") ? 580 : 0, drop: held.has("ArrowDown") }, dt);
});

const coins = (): Body<string>[] => world.bodies.filter(({ data }) => data === "coin");

function report(): void {
  status.value = coins().length > 0 ? `Coins left: ${coins().length}` : "You have them all.";
}

hero.body.on("begin", ({ b: other }) => {
  if (other.data === "coin") other.remove();
  report();
});

const camera = new Camera(canvas, { x: 320, y: 240, width: 640, height: 480, yUp: false });
frameLoop((seconds) => {
  world.advance(seconds);
  const context = camera.begin();
  drawWorld(camera, world, { color: ({ data }) => COLORS[data] });
  context.fillStyle = "#ffc93c";
  for (const { x, y } of coins()) {
    context.beginPath();
    context.ellipse(x, y, 8 * Math.abs(Math.cos(2 * world.time)), 8, 0, 0, 2 * Math.PI);
    context.fill();
  }
});
report();
