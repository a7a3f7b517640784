// One ball's picture, shaded pixel by pixel from the way that it has turned, so that its spin can be seen.
import { colourOf } from "./paint.ts";

type Vec3 = readonly [number, number, number];

const IVORY: Vec3 = [250, 246, 234];
const INK: Vec3 = [18, 20, 26];
const DOT_RED: Vec3 = [214, 48, 40];
/** Unit vectors: to the lamp, and half way between it and the eye. */
const LAMP: Vec3 = [-0.3, 0.36, 0.883];
const GLINT: Vec3 = [-0.33, 0.4, 0.855];
/** As sines of the angle from the feature's middle. */
const BADGE = 0.52;
const STRIPE = 0.64;
const DOT = 0.2;
const GLYPH_SIZE = 48;

const rgb = (hex: string): Vec3 => [1, 3, 5].map((i) => Number.parseInt(hex.slice(i, i + 2), 16)) as unknown as Vec3;
const dot = (a: Vec3, x: number, y: number, z: number): number => a[0] * x + a[1] * y + a[2] * z;
const unit = (value: number): number => Math.max(0, Math.min(1, value));

function glyphOf(number: number): Uint8ClampedArray {
  const ctx = new OffscreenCanvas(GLYPH_SIZE, GLYPH_SIZE).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ctx.font = `700 ${GLYPH_SIZE * (number > 9 ? 0.68 : 0.82)}px Arial, sans-serif`;
  ctx.textAlign = "center";
  const { actualBoundingBoxAscent } = ctx.measureText(String(number));
  ctx.fillText(String(number), GLYPH_SIZE / 2, (GLYPH_SIZE + actualBoundingBoxAscent) / 2);
  return ctx.getImageData(0, 0, GLYPH_SIZE, GLYPH_SIZE).data;
}

export class Sphere {
  /** Takes the ball's own axes to the table's: the number reads along x, with y up, on the face that z leaves. */
  private turned: DOMMatrix;
  private readonly colour: Vec3;
  private readonly glyph: Uint8ClampedArray;
  private readonly canvas = new OffscreenCanvas(1, 1);
  private isStale = true;

  constructor(
    private readonly number: number,
    uprightDegrees: number,
  ) {
    this.colour = rgb(colourOf(number));
    this.glyph = glyphOf(number);
    // Racked by hand: the numbers are up, but none is quite straight.
    const askew = (phase: number): number => 14 * Math.sin(number * 2.4 + phase);
    this.turned = new DOMMatrix().rotate(askew(0), askew(2), uprightDegrees + 2 * askew(4));
  }

  /** Turns the ball about a vector whose length is the angle. */
  turn(x: number, y: number, z: number): void {
    const degrees = (Math.hypot(x, y, z) * 180) / Math.PI;
    if (degrees === 0) return;
    this.turned = new DOMMatrix().rotateAxisAngle(x, y, z, degrees).multiply(this.turned);
    this.isStale = true;
  }

  /** A square of `size` pixels whose rows run along the table's x, from low y to high. */
  picture(size: number): OffscreenCanvas {
    if (this.isStale || this.canvas.width !== size) this.shade(size);
    this.isStale = false;
    return this.canvas;
  }

  private shade(size: number): void {
    const { m11, m12, m13, m21, m22, m23, m31, m32, m33 } = this.turned;
    const image = new ImageData(size, size);
    const half = size / 2;
    const colour = [0, 0, 0];
    for (let pixel = 0; pixel < size * size; pixel++) {
      const x = ((pixel % size) + 0.5) / half - 1;
      const y = (Math.floor(pixel / size) + 0.5) / half - 1;
      const cover = unit((1 - Math.sqrt(x * x + y * y)) * half + 0.5);
      if (cover === 0) continue;
      const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
      this.markings(
        colour,
        m11 * x + m12 * y + m13 * z,
        m21 * x + m22 * y + m23 * z,
        m31 * x + m32 * y + m33 * z,
        half,
      );
      const light = 0.5 + 0.55 * unit(dot(LAMP, x, y, z));
      const glint = 190 * unit((dot(GLINT, x, y, z) - 0.98) * 55);
      for (let channel = 0; channel < 3; channel++) image.data[4 * pixel + channel] = colour[channel] * light + glint;
      image.data[4 * pixel + 3] = 255 * cover;
    }
    if (this.canvas.width !== size) this.canvas.width = this.canvas.height = size;
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  /** Writes the colour at a point in the ball's own axes. Edges are blended over one pixel, `1 / sharpness` wide. */
  private markings(out: number[], x: number, y: number, z: number, sharpness: number): void {
    const paint = (colour: Vec3, share: number): void => {
      for (let channel = 0; channel < 3; channel++) out[channel] += (colour[channel] - out[channel]) * share;
    };
    const inside = (depth: number): number => unit(depth * sharpness + 0.5);
    paint(this.colour, 1);
    if (this.number === 0) {
      const nearestPole = Math.max(x * x, y * y, z * z);
      paint(DOT_RED, inside(DOT - Math.sqrt(Math.max(0, 1 - nearestPole))));
      return;
    }
    if (this.number > 8) paint(IVORY, inside(Math.abs(y) - STRIPE));
    const fromBadge = Math.sqrt(x * x + y * y);
    paint(IVORY, inside(BADGE - fromBadge));
    if (fromBadge >= BADGE) return;
    const column = Math.floor(((Math.sign(z) * x) / BADGE + 1) * (GLYPH_SIZE / 2));
    const row = Math.floor((1 - y / BADGE) * (GLYPH_SIZE / 2));
    paint(INK, this.glyph[4 * (row * GLYPH_SIZE + column) + 3] / 255);
  }
}
