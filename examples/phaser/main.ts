// A Phaser scene with Carom in place of Arcade physics: Phaser draws and takes input, and the world moves things.
import { type Body, box, circle, World } from "carom";
import Phaser from "phaser";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const status = document.querySelector("output") as HTMLOutputElement;
const HAND = { x: 80, y: 420 };

type Picture = Phaser.GameObjects.Shape;

class Tower extends Phaser.Scene {
  private readonly world = new World<Picture>({ gravity: { x: 0, y: 900 } });
  private readonly blocks: Body<Picture>[] = [];

  create(): void {
    this.add.circle(HAND.x, HAND.y, 16).setStrokeStyle(2, 0xf6f1e4);
    const table = this.add.rectangle(0, 0, 160, 20, 0x6485a3);
    this.world.add({ type: "static", shape: box(160, 20), x: 600, y: 500, data: table });
    for (let y = 470; y > 270; y -= 40) {
      const data = this.add.rectangle(0, 0, 40, 40, 0xffc93c).setStrokeStyle(2, 0x123a5e);
      this.blocks.push(this.world.add({ shape: box(40, 40), x: 600, y, data }));
    }
    this.input.on("pointerdown", ({ x, y }: Phaser.Input.Pointer) => this.throwAt(x, y));
  }

  override update(_time: number, milliseconds: number): void {
    this.world.advance(milliseconds / 1000);
    for (const body of this.world.bodies) {
      const { x, y, angle } = body.drawPose;
      body.data.setPosition(x, y).setRotation(angle);
      if (y < 700) continue;
      body.data.destroy();
      body.remove();
    }
    status.value = `Blocks left: ${this.blocks.filter((block) => block.alive).length}`;
  }

  /** Flight is the exact parabola, so the school formula puts the ball on the very point. */
  private throwAt(x: number, y: number): void {
    const seconds = 0.5;
    const vx = (x - HAND.x) / seconds;
    const vy = (y - HAND.y) / seconds - (this.world.gravity.y * seconds) / 2;
    const data = this.add.circle(HAND.x, HAND.y, 16, 0xff6250);
    this.world.add({ shape: circle(16), ...HAND, vx, vy, density: 3, restitution: 0.3, data });
  }
}

new Phaser.Game({ type: Phaser.CANVAS, canvas, width: 800, height: 600, backgroundColor: "#123a5e", scene: Tower });
