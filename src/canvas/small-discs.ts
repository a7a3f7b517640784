// Canvas 2D spends microseconds on each disc, however small. Thousands of small ones are far quicker to write
// straight into pixels, and to lay over the canvas as one image.

/** In device pixels. Above this, a disc's pixels cost more than the canvas's own drawing. */
const LARGEST_RADIUS = 12;
/** Fewer discs than this do not repay copying a whole canvas of pixels. */
export const CROWD = 500;

const layers = new WeakMap<CanvasRenderingContext2D, SmallDiscs>();

export class SmallDiscs {
  readonly #target: CanvasRenderingContext2D;
  readonly #scratch = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  readonly #swatch = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array(1);
  #matrix = [1, 0, 0, 1, 0, 0];
  #scale = 1;
  #style = "";
  #rgb = 0;
  #opacity = 255;
  /** The rows that hold anything. */
  #top = Infinity;
  #bottom = -Infinity;

  private constructor(target: CanvasRenderingContext2D) {
    this.#target = target;
  }

  /** The context's layer, set to its present size and transform. */
  static over(target: CanvasRenderingContext2D): SmallDiscs {
    const layer = layers.get(target) ?? new SmallDiscs(target);
    layers.set(target, layer);
    const { width, height } = target.canvas;
    if (layer.#image.width !== width || layer.#image.height !== height) {
      layer.#image = new ImageData(width, height);
      layer.#pixels = new Uint32Array(layer.#image.data.buffer);
      Object.assign(layer.#scratch.canvas, { width, height });
    }
    const { a, b, c, d, e, f } = target.getTransform();
    layer.#matrix = [a, b, c, d, e, f];
    layer.#scale = Math.hypot(a, b);
    return layer;
  }

  takes(radius: number): boolean {
    return radius * this.#scale <= LARGEST_RADIUS;
  }

  /** Sets the colour of the discs that follow. */
  paint(style: string, opacity: number): void {
    const swatch = this.#swatch as OffscreenCanvasRenderingContext2D;
    if (style !== this.#style) {
      swatch.clearRect(0, 0, 1, 1);
      swatch.fillStyle = this.#style = style;
      swatch.fillRect(0, 0, 1, 1);
      this.#rgb = new Uint32Array(swatch.getImageData(0, 0, 1, 1).data.buffer)[0];
    }
    this.#opacity = (this.#rgb >>> 24) * opacity;
  }

  add(worldX: number, worldY: number, worldRadius: number): void {
    const { width, height } = this.#image;
    const matrix = this.#matrix;
    const pixels = this.#pixels;
    const rgb = this.#rgb & 0xffffff;
    const opacity = this.#opacity;
    // Less a half, so that whole numbers are the pixels' centres.
    const x = matrix[0] * worldX + matrix[2] * worldY + matrix[4] - 0.5;
    const y = matrix[1] * worldX + matrix[3] * worldY + matrix[5] - 0.5;
    // Coverage falls from 1 to 0 over the pixel that ends at `reach`. No disc is too small to see.
    const reach = Math.max(worldRadius * this.#scale, 0.5) + 0.5;
    const top = Math.max(0, Math.ceil(y - reach));
    const bottom = Math.min(height - 1, Math.floor(y + reach));
    const left = Math.max(0, Math.ceil(x - reach));
    const right = Math.min(width - 1, Math.floor(x + reach));
    if (top > bottom || left > right) return;
    this.#top = Math.min(this.#top, top);
    this.#bottom = Math.max(this.#bottom, bottom);

    const inner = (reach - 1) * (reach - 1);
    const outer = reach * reach;
    for (let row = top; row <= bottom; row++) {
      for (let column = left, at = row * width + left; column <= right; column++, at++) {
        const squared = (column - x) * (column - x) + (row - y) * (row - y);
        if (squared >= outer) continue;
        const alpha = (squared <= inner ? opacity : opacity * (reach - Math.sqrt(squared))) | 0;
        const under = pixels[at] >>> 24;
        // Where discs share a pixel, the one that covers more of it gives the colour.
        pixels[at] = (Math.min(255, alpha + under) << 24) | (alpha >= under ? rgb : pixels[at] & 0xffffff);
      }
    }
  }

  /** Lays the discs over the canvas, and empties the layer. */
  flush(): void {
    const [top, rows, { width }] = [this.#top, this.#bottom + 1 - this.#top, this.#image];
    if (rows <= 0) return;
    this.#scratch.putImageData(this.#image, 0, 0, 0, top, width, rows);
    this.#target.save();
    this.#target.resetTransform();
    this.#target.globalAlpha = 1;
    this.#target.drawImage(this.#scratch.canvas, 0, top, width, rows, 0, top, width, rows);
    this.#target.restore();
    this.#pixels.fill(0, top * width, (top + rows) * width);
    this.#top = Infinity;
    this.#bottom = -Infinity;
  }
}
