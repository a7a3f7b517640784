import { finite, flag, options, positive, refuse } from "../check.ts";
import type { Vec } from "../vec.ts";
import { type Bounds, boundsOf } from "./placement.ts";

export interface CameraOptions {
  /** The world point at the middle of the canvas. */
  x?: number;
  y?: number;
  /** The least of the world to show. A canvas of another shape shows more along one side. */
  width?: number;
  height?: number;
  /** Turns the picture clockwise, in radians. */
  angle?: number;
  /** Whether y grows up the screen. */
  yUp?: boolean;
}

const KNOWN = new Set(["x", "y", "width", "height", "angle", "yUp"]);

/** Maps a world onto a canvas, and keeps the canvas as sharp as the screen, whatever size CSS gives it. */
export class Camera {
  readonly canvas: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;
  #view: Required<CameraOptions> = { x: 0, y: 0, width: 20, height: 20, angle: 0, yUp: true };

  constructor(canvas: HTMLCanvasElement, view: CameraOptions = {}) {
    if (!(canvas instanceof HTMLCanvasElement)) refuse("canvas", "a <canvas> element", canvas);
    this.set(view);
    const context = canvas.getContext("2d");
    if (!context) throw new Error("The canvas has another kind of context already, such as WebGL");
    this.canvas = canvas;
    this.context = context;
    // The bitmap follows the layout, so the layout must stop following the bitmap.
    canvas.style.contain = "size";
    canvas.style.containIntrinsicSize ||= `${canvas.width}px ${canvas.height}px`;
  }

  get view(): Readonly<Required<CameraOptions>> {
    return this.#view;
  }

  /** Changes the given parts of the view. */
  set(view: CameraOptions): void {
    const old = this.#view;
    const { x = old.x, y = old.y, width = old.width, height = old.height, ...rest } = options("camera", view, KNOWN);
    this.#view = Object.freeze({
      x: finite("x", x),
      y: finite("y", y),
      width: positive("width", width),
      height: positive("height", height),
      angle: finite("angle", rest.angle ?? old.angle),
      yUp: flag("yUp", rest.yUp ?? old.yUp),
    });
  }

  /** The size of one CSS pixel in world units, for line widths. */
  get pixel(): number {
    const { width, height, angle } = this.#view;
    const cos = Math.abs(Math.cos(angle));
    const sin = Math.abs(Math.sin(angle));
    const across = (width * cos + height * sin) / (this.canvas.clientWidth || 1);
    const down = (width * sin + height * cos) / (this.canvas.clientHeight || 1);
    return Math.max(across, down);
  }

  /** The smallest upright box of the world that holds all that the canvas shows. */
  get bounds(): Bounds {
    const { clientWidth, clientHeight } = this.canvas;
    return boundsOf([0, clientWidth].flatMap((x) => [0, clientHeight].map((y) => this.toWorld({ x, y }))));
  }

  /** Clears the canvas for a new frame, and returns its context, set to draw in world units with thin lines. */
  begin(): CanvasRenderingContext2D {
    const { canvas, context } = this;
    const { clientWidth, clientHeight } = canvas;
    const width = Math.round(clientWidth * devicePixelRatio);
    const height = Math.round(clientHeight * devicePixelRatio);
    if (width > 0 && height > 0 && (canvas.width !== width || canvas.height !== height)) {
      canvas.width = width;
      canvas.height = height;
    }
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    this.#drawInPixels();
    const { a, b, c, d, e, f } = this.#matrix();
    context.transform(a, b, c, d, e, f);
    context.lineWidth = this.pixel;
    return context;
  }

  /** Runs `draw` with the context in CSS pixels from the top left, where text is upright and keeps its size. */
  overlay(draw: (context: CanvasRenderingContext2D) => void): void {
    const { context } = this;
    context.save();
    this.#drawInPixels();
    context.lineWidth = 1;
    try {
      draw(context);
    } finally {
      context.restore();
    }
  }

  /** From the world to CSS pixels, measured from the canvas's top left corner. */
  toScreen({ x, y }: Vec): Vec {
    const point = this.#matrix().transformPoint({ x, y });
    return { x: point.x, y: point.y };
  }

  /** The inverse of `toScreen`. */
  toWorld({ x, y }: Vec): Vec {
    const point = this.#matrix().inverse().transformPoint({ x, y });
    return { x: point.x, y: point.y };
  }

  /** The world point under a mouse, pointer or wheel event. */
  pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Vec {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    return this.toWorld({
      x: ((clientX - box.left) * canvas.offsetWidth) / box.width - canvas.clientLeft,
      y: ((clientY - box.top) * canvas.offsetHeight) / box.height - canvas.clientTop,
    });
  }

  #drawInPixels(): void {
    const { width, height, clientWidth, clientHeight } = this.canvas;
    this.context.setTransform(width / (clientWidth || 1), 0, 0, height / (clientHeight || 1), 0, 0);
  }

  #matrix(): DOMMatrix {
    const { x, y, angle, yUp } = this.#view;
    const scale = 1 / this.pixel;
    const cos = Math.cos(angle) * scale;
    const sin = Math.sin(angle) * scale;
    const [c, d] = yUp ? [sin, -cos] : [-sin, cos];
    const left = this.canvas.clientWidth / 2 - cos * x - c * y;
    const top = this.canvas.clientHeight / 2 - sin * x - d * y;
    return new DOMMatrix([cos, sin, c, d, left, top]);
  }
}
