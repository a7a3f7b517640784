export { type Bounds, Camera, type CameraOptions } from "./camera.ts";
export { frameLoop } from "./frame-loop.ts";
export { type Gesture, trackPointer } from "./pointer.ts";
