import { flag, options as knownOptions } from "../check.ts";
import type { Body, World } from "../index.ts";
import { Camera, type CameraOptions } from "./camera.ts";
import { dragBodies, panAndZoom } from "./drag.ts";
import { checkDrawOptions, type DrawOptions, drawWorld } from "./draw.ts";
import type { DrawableWorld } from "./drawable.ts";
import { frameLoop } from "./frame-loop.ts";
import { boundsOf, cellBlock, Placement } from "./placement.ts";

export interface RunOptions<Data> {
  /** Whatever it leaves out is chosen so that all the bodies show and gravity points down. */
  camera?: CameraOptions;
  draw?: DrawOptions<Body<Data>>;
  /** Whether pointers pick up bodies. Default true. */
  drag?: boolean;
  /** Whether pointers and the wheel move the camera. Default false. */
  pan?: boolean;
}

export interface Running {
  readonly camera: Camera;
  /** While true, the world is drawn but not advanced. */
  paused: boolean;
  stop(): void;
}

const KNOWN = new Set(["camera", "draw", "drag", "pan"]);
const MARGIN = 1.1;

/** A view that shows every body, for `camera.set`. */
export function viewOf(world: DrawableWorld): CameraOptions {
  const poses = world.poses();
  const place = new Placement();
  const corners = world.bodies.flatMap(({ index, shapes }) => {
    place.read(poses, index);
    return shapes
      .flatMap((shape) =>
        shape.kind === "tiles" ? cellBlock(shape, 0, 0, shape.columns, shape.rowCount) : shape.pieces,
      )
      .map(({ points, radius }) =>
        boundsOf(
          points.map((point) => place.toWorld(point)),
          radius,
        ),
      )
      .flatMap(({ min, max }) => [min, max]);
  });
  if (corners.length === 0) return {};
  const { min, max } = boundsOf(corners);
  const [width, height] = [MARGIN * (max.x - min.x), MARGIN * (max.y - min.y)];
  // A straight chain has length but no breadth.
  return { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2, width: width || height, height: height || width };
}

/** Advances a world in real time and shows it on a canvas. */
export function run<Data>(world: World<Data>, canvas: HTMLCanvasElement, options: RunOptions<Data> = {}): Running {
  const { camera: view = {}, draw = {}, drag = true, pan = false } = knownOptions("run", options, KNOWN);
  checkDrawOptions(draw);
  flag("drag", drag);
  flag("pan", pan);
  const camera = new Camera(canvas, { ...viewOf(world), yUp: world.gravity.y <= 0 });
  camera.set(view);
  const stops = [
    frameLoop((seconds) => {
      if (!running.paused) world.advance(seconds);
      camera.begin();
      drawWorld(camera, world, draw);
    }),
  ];
  if (drag) stops.push(dragBodies(camera, world));
  if (pan) stops.push(panAndZoom(camera));
  const running: Running = {
    camera,
    paused: false,
    stop(): void {
      for (const stop of stops) stop();
    },
  };
  return running;
}
