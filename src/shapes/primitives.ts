import { nonNegative, positive, refuse } from "../check.ts";
import { frozenVec, type Vec } from "../vec.ts";
import { checkOptions, optionNames, placePiece, type RoundedOptions, ShapeBase, type ShapeOptions } from "./shape.ts";

const PLAIN = optionNames("angle");
const ROUNDED = optionNames("angle", "radius");
const ORIGIN = frozenVec(0, 0);

/** The corners of a rectangle about the origin, which may have shrunk to a segment or a point. */
function corners(halfWidth: number, halfHeight: number): Vec[] {
  const [w, h] = [halfWidth, halfHeight];
  if (h === 0) return w === 0 ? [ORIGIN] : [frozenVec(-w, 0), frozenVec(w, 0)];
  if (w === 0) return [frozenVec(0, -h), frozenVec(0, h)];
  return [frozenVec(-w, -h), frozenVec(w, -h), frozenVec(w, h), frozenVec(-w, h)];
}

export class Circle extends ShapeBase {
  readonly kind = "circle";
  readonly radius: number;

  constructor(radius: number, given?: ShapeOptions) {
    const options = checkOptions("circle", given, PLAIN);
    super(options, [placePiece([ORIGIN], positive("circle's radius", radius), options)]);
    this.radius = radius;
    Object.freeze(this);
  }
}

export class Box extends ShapeBase {
  readonly kind = "box";
  readonly width: number;
  readonly height: number;

  constructor(width: number, height: number, given?: RoundedOptions) {
    const options = checkOptions("box", given, ROUNDED);
    const { radius } = options;
    const most = Math.min(positive("box's width", width), positive("box's height", height)) / 2;
    if (radius > most) refuse("box's radius", `at most ${most}, half its shorter side`, radius);
    super(options, [placePiece(corners(width / 2 - radius, height / 2 - radius), radius, options)]);
    this.width = width;
    this.height = height;
    Object.freeze(this);
  }
}

export class Capsule extends ShapeBase {
  readonly kind = "capsule";
  readonly length: number;
  readonly radius: number;

  constructor(length: number, radius: number, given?: ShapeOptions) {
    const options = checkOptions("capsule", given, PLAIN);
    const centers = corners(nonNegative("capsule's length", length) / 2, 0);
    super(options, [placePiece(centers, positive("capsule's radius", radius), options)]);
    this.length = length;
    this.radius = radius;
    Object.freeze(this);
  }
}

// A loop that adds bodies mostly asks for one size again and again, and immutable shapes can be shared.
let lastCircle: Circle | undefined;
let lastBox: Box | undefined;

/** A disc about the body's origin. */
export function circle(radius: number, options?: ShapeOptions): Circle {
  if (options !== undefined) return new Circle(radius, options);
  if (!lastCircle || lastCircle.radius !== radius) lastCircle = new Circle(radius);
  return lastCircle;
}

/** A rectangle of this full width and height, centred on the body's origin. */
export function box(width: number, height: number, options?: RoundedOptions): Box {
  if (options !== undefined) return new Box(width, height, options);
  if (!lastBox || lastBox.width !== width || lastBox.height !== height) lastBox = new Box(width, height);
  return lastBox;
}

/** A capsule along x, with `length` between the centres of its two round ends. */
export function capsule(length: number, radius: number, options?: ShapeOptions): Capsule {
  return new Capsule(length, radius, options);
}
