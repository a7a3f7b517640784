// What has no shape of its own: joints, contacts and normals. Sizes are in CSS pixels.
import type { Vec } from "../vec.ts";
import type { Camera } from "./camera.ts";
import type { DrawableWorld } from "./drawable.ts";
import { boundsOf, overlap } from "./placement.ts";

const JOINT = "#e8eef4";
const CONTACT = "#ff2d78";
const NORMAL_LENGTH = 14;

/** Returns a function that draws a line, with a square dot at each of the first `dots` ends. */
function pen(camera: Camera, color: string): (ends: [Vec, Vec], dots: number) => void {
  const { context, pixel, bounds } = camera;
  context.globalAlpha = 1;
  context.fillStyle = context.strokeStyle = color;
  context.lineWidth = pixel;
  return (ends, dots) => {
    if (!overlap(boundsOf(ends, 2 * pixel), bounds)) return;
    const [from, to] = ends;
    if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > pixel) {
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
      context.stroke();
    } else dots = Math.min(dots, 1);
    for (const { x, y } of ends.slice(0, dots))
      context.fillRect(x - 1.5 * pixel, y - 1.5 * pixel, 3 * pixel, 3 * pixel);
  };
}

export function drawJoints(camera: Camera, world: DrawableWorld): void {
  const mark = pen(camera, JOINT);
  for (const { anchorA, anchorB } of world.joints) mark([anchorA, anchorB], 2);
}

export function drawContacts(camera: Camera, world: DrawableWorld, points: boolean, normals: boolean): void {
  const mark = pen(camera, CONTACT);
  const length = normals ? NORMAL_LENGTH * camera.pixel : 0;
  for (const body of world.bodies) {
    if (body.type !== "dynamic") continue;
    for (const { point, normal, sensor } of body.contacts?.() ?? []) {
      if (!sensor) mark([point, { x: point.x - length * normal.x, y: point.y - length * normal.y }], Number(points));
    }
  }
}
