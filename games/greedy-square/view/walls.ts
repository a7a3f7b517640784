import type { Shape } from "carom";
import { theme } from "../../shared/index.ts";
import type { Wall, WallKind } from "../rules/levels.ts";
import { disc } from "./squares.ts";

/** Slanting bands, 14 pixels apart along x. */
function stripes(): CanvasPattern {
  const context = new OffscreenCanvas(40, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = theme.chalk;
  context.fillRect(0, 0, 40, 1);
  context.fillStyle = theme.dim;
  context.fillRect(0, 0, 15, 1);
  const pattern = context.createPattern(context.canvas, "repeat") as CanvasPattern;
  pattern.setTransform(new DOMMatrix().rotate(45).scale(0.25));
  return pattern;
}

/** Solid is a dark slab, glass is hollow, and a mirror is bright and striped. In order of painting. */
const LOOKS: Record<WallKind, { fill: string | CanvasPattern; edge: string; dashes: number[] }> = {
  glass: { fill: "#1d4f7a", edge: theme.chalk, dashes: [7, 6] },
  mirror: { fill: stripes(), edge: theme.chalk, dashes: [] },
  solid: { fill: theme.night, edge: "#4a7299", dashes: [] },
};

const EDGE_WIDTH = 2;

/** Outlines, by the radius that each is grown by. */
type Outlines = Map<number, Path2D>;

/** Returns a function that paints the walls. */
export function wallPainter(walls: readonly Wall[]): (context: CanvasRenderingContext2D) => void {
  const byKind: Record<WallKind, Outlines> = { glass: new Map(), mirror: new Map(), solid: new Map() };
  for (const { kind, x, y, angle, shapes } of walls) {
    const place = new DOMMatrix().translate(x, y).rotate((angle * 180) / Math.PI);
    for (const [outline, radius] of shapes.flatMap(outlinesOf)) {
      const path = byKind[kind].get(radius) ?? new Path2D();
      path.addPath(new Path2D(outline), place);
      byKind[kind].set(radius, path);
    }
  }
  return (context) => {
    for (const kind of Object.keys(LOOKS) as WallKind[]) paint(context, kind, byKind[kind]);
  };
}

/** As SVG path data. */
function outlinesOf(shape: Shape): [outline: string, radius: number][] {
  if (shape.kind === "tiles") {
    const { cells, columns, size, options } = shape;
    const cell = (i: number): string =>
      `M${options.x + (i % columns) * size} ${options.y + Math.floor(i / columns) * size}h${size}v${size}h${-size}z`;
    return [[Array.from(cells, (solid, i) => (solid ? cell(i) : "")).join(""), 0]];
  }
  return shape.pieces.map(({ points, radius }) =>
    points.length === 1
      ? [disc(points[0].x, points[0].y, radius), 0]
      : [`M${points.map(({ x, y }) => `${x} ${y}`).join("L")}${points.length > 2 ? "z" : ""}`, radius],
  );
}

function paint(context: CanvasRenderingContext2D, kind: WallKind, outlines: Outlines): void {
  const { fill, edge, dashes } = LOOKS[kind];
  context.save();
  context.lineJoin = "round";
  context.setLineDash(dashes);
  context.strokeStyle = edge;
  for (const [radius, path] of outlines) {
    context.lineWidth = 2 * (radius + EDGE_WIDTH);
    context.stroke(path);
  }
  // The fill covers the inner half of the edge, and so the seams where walls of one kind meet.
  context.setLineDash([]);
  context.lineCap = "round";
  context.fillStyle = context.strokeStyle = fill;
  for (const [radius, path] of outlines) {
    context.fill(path);
    context.lineWidth = 2 * radius;
    if (radius > 0) context.stroke(path);
  }
  context.restore();
}
