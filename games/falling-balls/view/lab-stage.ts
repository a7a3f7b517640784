import type { Vec } from "carom";
import { type Camera, drawWorld } from "carom/canvas";
import type { RemoteBody, RemoteWorld } from "carom/worker";
import { stageCamera, theme } from "../../shared/index.ts";
import type { LabCommands } from "../lab.worker.ts";
import type { Look } from "../rules/balls.ts";
import type { LabEvents } from "../rules/lab.ts";
import { LAB } from "../rules/room.ts";
import { drawBall, drawGround, drawRing, drawTrail } from "./paint.ts";

/** The room's bodies have no look. */
export type RemoteLab = RemoteWorld<LabCommands, LabEvents, Look | undefined>;

/** Beyond so many, balls are flat discs, and only the watched one leaves a trail. */
const MOST_SHADED = 200;
const MOST_TRAILED = 30;
const TRAIL_DOTS = 70;
const DOT_TIME = 0.03;

export class LabStage {
  readonly camera: Camera = stageCamera(LAB.width, LAB.height);
  readonly #trails = new Map<number, Vec[]>();
  #dottedAt = 0;

  clearTrails(): void {
    this.#trails.clear();
  }

  draw(world: RemoteLab, watched: number, withTrails: boolean): void {
    const { camera } = this;
    const context = camera.begin();
    drawGround(camera, LAB.width, LAB.ground);
    context.fillStyle = theme.yellow;
    context.fillRect(0, LAB.plankTop, LAB.plankEnd, LAB.plankThickness);

    const poses = world.poses();
    const at = (index: number): Vec => ({ x: poses[3 * index], y: poses[3 * index + 1] });
    const balls = world.bodies.filter((body): body is RemoteBody<Look> => body.data !== undefined);
    if (balls.length > MOST_SHADED)
      drawWorld(camera, world, { color: ({ data }) => (data ? theme[data.color] : null) });

    if (withTrails) {
      const trailed = balls.length > MOST_TRAILED ? balls.filter(({ index }) => index === watched) : balls;
      this.#extendTrails(world.time, trailed, at);
      for (const { index, data } of trailed) {
        drawTrail(camera, this.#trails.get(index) ?? [], theme[index === watched ? "chalk" : data.color], true);
      }
    } else this.clearTrails();

    if (balls.length <= MOST_SHADED) for (const { index, data } of balls) drawBall(camera, at(index), data);
    const look = world.bodyAt(watched)?.data;
    if (look) drawRing(camera, at(watched), look.radius);
  }

  #extendTrails(time: number, balls: RemoteBody<Look>[], at: (index: number) => Vec): void {
    if (time - this.#dottedAt < DOT_TIME) return;
    this.#dottedAt = time;
    for (const { index } of balls) {
      this.#trails.set(index, [...(this.#trails.get(index) ?? []), at(index)].slice(-TRAIL_DOTS));
    }
  }
}
