export { Camera, type CameraOptions } from "./camera.ts";
export { dragBodies, type Grip, grab, panAndZoom } from "./drag.ts";
export { type DrawOptions, drawWorld } from "./draw.ts";
export type { DrawableBody, DrawableSwarm, DrawableWorld } from "./drawable.ts";
export { frameLoop } from "./frame-loop.ts";
export type { Bounds } from "./placement.ts";
export { type Gesture, trackPointer } from "./pointer.ts";
export { type Running, type RunOptions, run, viewOf } from "./run.ts";
