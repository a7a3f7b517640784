// Puts the library in the tests' hands, with a camera that shows 10 by 10 about the origin.
import * as carom from "carom";
import * as drawing from "carom/canvas";

const canvas = document.querySelector("canvas");
const camera = new drawing.Camera(canvas, { width: 10, height: 10 });
const world = new carom.World();

/** Red, green, blue and alpha at a world point. */
function colorAt(x, y) {
  const point = camera.toScreen({ x, y });
  return [...camera.context.getImageData(point.x * devicePixelRatio, point.y * devicePixelRatio, 1, 1).data];
}

function draw(options) {
  camera.begin();
  drawing.drawWorld(camera, world, options);
}

Object.assign(window, carom, drawing, { canvas, camera, world, colorAt, draw });
