import type { Piece, Shape } from "../index.ts";
import type { Vec } from "../vec.ts";
import type { Camera } from "./camera.ts";
import type { DrawableBody } from "./drawable.ts";
import { type Bounds, boundsOf, cornersOf, overlap, type Placement } from "./placement.ts";
import { CROWD, SmallDiscs } from "./small-discs.ts";
import { visibleTiles } from "./tiles.ts";

/** A fill for each piece is slow, and so is one fill for thousands. */
const PIECES_PER_FILL = 32;
/** In CSS pixels. A smaller shape gets no edge and no spoke. */
const SMALLEST_DETAILED = 9;
const EDGE = "#08172666";

/** Adds the hull of the points, grown by `radius`, to a path. */
function trace(path: Path2D, points: readonly Vec[], radius: number): void {
  const [first] = points;
  if (radius === 0) {
    path.moveTo(first.x, first.y);
    for (let i = 1; i <= points.length; i++) path.lineTo(points[i % points.length].x, points[i % points.length].y);
    return;
  }
  const outward = (from: Vec, to: Vec): number => Math.atan2(from.x - to.x, to.y - from.y);
  let before = outward(points[points.length - 1], first);
  path.moveTo(first.x + radius * Math.cos(before), first.y + radius * Math.sin(before));
  points.forEach((point, i) => {
    const after = points.length === 1 ? before + 2 * Math.PI : outward(point, points[(i + 1) % points.length]);
    // A corner turns by at most half a circle. Rounding at a nearly straight one must not make that a whole circle.
    const turn = ((after - before + 2.5 * Math.PI) % (2 * Math.PI)) - 0.5 * Math.PI;
    path.arc(point.x, point.y, radius, before, points.length === 1 ? after : before + Math.max(turn, 0));
    before = after;
  });
  path.closePath();
}

/** Draws one frame's shapes, in batches of one colour, and skips what the camera cannot see. */
export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #seen: Bounds;
  readonly #pixel: number;
  readonly #discs: SmallDiscs | null;
  #fills = new Path2D();
  #edges = new Path2D();
  #lines = new Path2D();
  #waiting = 0;

  /** `count` is about how many things will be drawn. */
  constructor(camera: Camera, count: number) {
    this.#context = camera.context;
    this.#seen = camera.bounds;
    this.#pixel = camera.pixel;
    this.#discs = count >= CROWD ? SmallDiscs.over(camera.context) : null;
  }

  paint(color: string, opacity: number): void {
    this.#flush();
    this.#context.fillStyle = color;
    this.#context.globalAlpha = opacity;
    this.#discs?.paint(color, opacity);
  }

  disc(x: number, y: number, radius: number): void {
    if (this.#discs?.takes(radius)) {
      this.#discs.add(x, y, radius);
      return;
    }
    const center = [{ x, y }];
    if (!overlap(boundsOf(center, radius), this.#seen)) return;
    trace(this.#fills, center, Math.max(radius, this.#pixel / 2));
    if (++this.#waiting >= PIECES_PER_FILL) this.#flush();
  }

  shape(body: DrawableBody, shape: Shape, place: Placement): void {
    if (shape.kind === "circle" && this.#discs?.takes(shape.radius)) {
      const { x, y } = place.toWorld(shape.options);
      this.#discs.add(x, y, shape.radius);
      return;
    }
    let pieces = shape.pieces;
    if (shape.kind === "tiles") {
      const seen = boundsOf(cornersOf(this.#seen).map((corner) => place.toBody(corner)));
      pieces = visibleTiles(body, shape, seen, this.#pixel);
    }
    // Edges would show the seams of a shape in many pieces, and so would a fill that ended among them.
    for (const piece of pieces) this.#piece(piece, place, shape.pieces.length === 1 && body.type !== "static");
    if (this.#waiting >= PIECES_PER_FILL) this.#flush();
  }

  finish(): void {
    this.#flush();
    this.#discs?.flush();
  }

  #piece({ points: local, radius }: Piece, place: Placement, edged: boolean): void {
    const points = local.map((point) => place.toWorld(point));
    const bounds = boundsOf(points, radius);
    if (!overlap(bounds, this.#seen)) return;
    this.#waiting++;
    const isLine = points.length === 2 && radius === 0;
    trace(isLine ? this.#lines : this.#fills, points, radius);

    const size = Math.max(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    if (isLine || !edged || size < SMALLEST_DETAILED * this.#pixel) return;
    trace(this.#edges, points, radius);
    if (points.length > 1) return;
    // A spoke shows that a disc turns.
    this.#edges.moveTo(points[0].x, points[0].y);
    this.#edges.lineTo(points[0].x + radius * place.cos, points[0].y + radius * place.sin);
  }

  #flush(): void {
    if (this.#waiting === 0) return;
    const context = this.#context;
    context.fill(this.#fills);
    context.strokeStyle = context.fillStyle;
    context.lineWidth = 2 * this.#pixel;
    context.stroke(this.#lines);
    context.strokeStyle = EDGE;
    // No wider than a device pixel, which canvases stroke by a much quicker method.
    context.lineWidth = (0.99 * this.#pixel) / devicePixelRatio;
    context.stroke(this.#edges);
    this.#fills = new Path2D();
    this.#edges = new Path2D();
    this.#lines = new Path2D();
    this.#waiting = 0;
  }
}
