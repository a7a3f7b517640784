// What is drawn in Tiled, as shapes. A figure's own frame has its origin where Tiled puts the object, and y down.
import { atan2, cos, sin } from "../maths.ts";
import { box, chain, circle, type Material, polygon, type Shape } from "../shapes/index.ts";
import type { Vec } from "../vec.ts";
import { type Affine, apply, linear } from "./affine.ts";
import type { RawObject } from "./schema.ts";
import type { TiledObject } from "./types.ts";

/** The outline then strays from the true ellipse by under 0.5% of its radius, and is still one convex piece. */
const ELLIPSE_CORNERS = 32;
/** Tiled saves six significant digits, so lengths that differ by less than this share were meant to be equal. */
const SAME = 1e-5;

export const KIND_FIELDS = ["ellipse", "capsule", "point", "polygon", "polyline", "text"] as const;

export function kindOf(object: RawObject): TiledObject["kind"] {
  return object.gid ? "tile" : (KIND_FIELDS.find((field) => object[field]) ?? "rectangle");
}

export function outlineOf({ polygon, polyline, point, width = 0, height = 0 }: RawObject): Vec[] {
  const origin = { x: 0, y: 0 };
  const corners = [origin, { x: width, y: 0 }, { x: width, y: height }, { x: 0, y: height }];
  return polygon ?? polyline ?? (point ? [origin] : corners);
}

const lengthOf = ({ x, y }: Vec): number => Math.sqrt(x * x + y * y);

function line(points: Vec[], material: Partial<Material>): Shape {
  const [start, end] = [points[0], points[points.length - 1]];
  const loop = points.length > 3 && start.x === end.x && start.y === end.y;
  return chain(points, { ...material, loop });
}

/** A rectangle, an ellipse or a capsule: a figure that fills a box. */
function boxed(object: RawObject, map: Affine, material: Partial<Material>): Shape | null {
  const { width = 0, height = 0 } = object;
  const corners = outlineOf(object).map((corner) => apply(map, corner));
  // A click without a drag leaves an object of no size, which is only a marker.
  if (width === 0 || height === 0) return width === height ? null : line([corners[0], corners[2]], material);

  const [across, down] = [apply(linear(map), { x: width, y: 0 }), apply(linear(map), { x: 0, y: height })];
  const [wide, tall] = [lengthOf(across), lengthOf(down)];
  const square = Math.abs(across.x * down.x + across.y * down.y) <= SAME * wide * tall;
  const centre = apply(map, { x: width / 2, y: height / 2 });
  if (object.ellipse) {
    if (square && Math.abs(wide - tall) <= SAME * wide) return circle(wide / 2, { ...material, ...centre });
    const rim = Array.from({ length: ELLIPSE_CORNERS }, (_, i) => (2 * Math.PI * i) / ELLIPSE_CORNERS).map((angle) =>
      apply(map, { x: (width / 2) * (1 + cos(angle)), y: (height / 2) * (1 + sin(angle)) }),
    );
    return polygon(rim, material);
  }
  // Only a turned figure on a tile that is stretched unevenly is sheared. A capsule then counts as its box.
  if (!square) return polygon(corners, material);
  const options = { ...material, ...centre, radius: object.capsule ? Math.min(wide, tall) / 2 : 0 };
  if (across.x === 0) return box(tall, wide, options);
  return box(wide, tall, { ...options, angle: across.y === 0 ? 0 : atan2(across.y, across.x) });
}

/** Null for what has no extent to collide with: a point or a text. `map` leads to the body's frame. */
export function shapeOf(object: RawObject, map: Affine, material: Partial<Material> = {}): Shape | null {
  if (object.point || object.text) return null;
  const points = (object.polygon ?? object.polyline)?.map((point) => apply(map, point));
  if (!points) return boxed(object, map, material);
  return object.polygon ? polygon(points, material) : line(points, material);
}
