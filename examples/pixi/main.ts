// Sprites with PixiJS. The world is in pixels with y down, as Pixi is, so a pose is copied with no conversion.
import { box, World } from "carom";
import { Application, Graphics, Sprite } from "pixi.js";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const status = document.querySelector("output") as HTMLOutputElement;
const SIZE = 40;

const app = new Application();
await app.init({ canvas, width: 800, height: 600, background: "#123a5e", antialias: true });
const drawing = new Graphics()
  .rect(0, 0, SIZE, SIZE)
  .fill("#b9801c")
  .rect(4, 4, SIZE - 8, SIZE - 8)
  .fill("#ffc93c");
const texture = app.renderer.generateTexture(drawing);

// Each crate's data is its sprite. The floor lies just below the picture, and has none.
const world = new World<Sprite | undefined>({ gravity: { x: 0, y: 900 } });
world.add({ type: "static", shape: box(4000, 100), x: 400, y: 650 });

function drop(x: number, y: number): void {
  const sprite = app.stage.addChild(new Sprite({ texture, anchor: 0.5 }));
  world.add({ shape: box(SIZE, SIZE), x, y, spin: 4 * world.random() - 2, restitution: 0.2, data: sprite });
  status.value = `Crates: ${app.stage.children.length}`;
}

for (let i = 0; i < 18; i++) drop(250 + 60 * (i % 6), 60 * Math.floor(i / 6));
app.stage.eventMode = "static";
app.stage.hitArea = app.screen;
app.stage.on("pointerdown", ({ global }) => drop(global.x, global.y));

app.ticker.add(({ deltaMS }) => {
  world.advance(deltaMS / 1000);
  // Blended between the last two steps, so motion is smooth at any refresh rate.
  const poses = world.poses();
  for (const { index, data: sprite } of world.bodies) {
    if (!sprite) continue;
    sprite.position.set(poses[3 * index], poses[3 * index + 1]);
    sprite.rotation = poses[3 * index + 2];
  }
});
