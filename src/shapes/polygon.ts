import { refuse } from "../check.ts";
import type { Vec } from "../vec.ts";
import { findCrossing } from "./crossing.ts";
import { decompose } from "./decompose.ts";
import { cornersOf, cross, MAX_OUTLINE_POINTS, neighbors, readPoints, signedArea } from "./outline.ts";
import { faceted, roundedCore } from "./rounding.ts";
import {
  type CheckedOptions,
  checkOptions,
  MAX_PIECE_POINTS,
  optionNames,
  type Piece,
  placePiece,
  type RoundedOptions,
  ShapeBase,
} from "./shape.ts";

export interface PolygonOptions extends RoundedOptions {
  /** Outlines to cut out, each inside the polygon and outside the others. */
  holes?: readonly (readonly Vec[])[];
}

const NAMES = optionNames("angle", "radius", "holes");

/** Ring 0 is the outline, and the rest are holes. */
function ringName(ring: number): string {
  return ring === 0 ? "outline" : `holes[${ring - 1}]`;
}

function readHoles(holes: readonly (readonly Vec[])[], room: number): readonly (readonly Vec[])[] {
  if (!Array.isArray(holes)) refuse("polygon's holes", "an array of outlines", holes);
  const copies = Array.from(holes, (hole, i) => {
    const points = readPoints(`polygon's holes[${i}]`, hole, 3);
    room -= points.length;
    if (room < 0) throw new RangeError(`a polygon and its holes must have at most ${MAX_OUTLINE_POINTS} points in all`);
    return points;
  });
  return Object.freeze(copies);
}

/** The ring's corners, in the order that keeps the solid on their left. */
function tidy(points: readonly Vec[], ring: number): Vec[] {
  const corners = cornersOf(points);
  if (corners.length < 3) throw new RangeError(`polygon's ${ringName(ring)} has no area: its points lie on one line`);
  return signedArea(corners) > 0 === (ring === 0) ? corners : corners.reverse();
}

function refuseCrossings(rings: readonly Vec[][], when = ""): void {
  const crossing = findCrossing(rings);
  if (!crossing) return;
  const [first, second] = crossing.rings;
  const other = first === second ? "itself" : `its ${ringName(first)}`;
  throw new RangeError(
    `polygon's ${ringName(second)} crosses ${other} at (${crossing.point.x}, ${crossing.point.y})${when}`,
  );
}

/** The whole turns made in one walk round the ring, leftward less rightward: 2 for a pentagram. */
function laps(ring: readonly Vec[]): number {
  return ring.reduce((count, point, i) => {
    const [before, after] = neighbors(ring, i);
    const startsToRise = Number(after.y > point.y) - Number(point.y > before.y);
    return startsToRise === Math.sign(cross(before, point, after)) ? count + startsToRise : count;
  }, 0);
}

function isOnePiece(ring: readonly Vec[]): boolean {
  const turnsLeft = (point: Vec, i: number): boolean => {
    const [before, after] = neighbors(ring, i);
    return cross(before, point, after) > 0;
  };
  return ring.length <= MAX_PIECE_POINTS && ring.every(turnsLeft) && laps(ring) === 1;
}

function piecesOf(outlines: readonly (readonly Vec[])[], options: CheckedOptions): Piece[] {
  const { radius } = options;
  let rings = outlines.map(tidy);
  if (rings.length === 1 && isOnePiece(rings[0])) {
    return [placePiece(radius > 0 ? roundedCore(rings[0], radius) : rings[0], radius, options)];
  }
  refuseCrossings(rings);
  if (radius > 0) {
    rings = rings.map((ring) => faceted(ring, radius));
    refuseCrossings(rings, ` once rounded by its radius, ${radius}`);
  }
  const hulls = rings.every((ring) => Math.abs(laps(ring)) === 1) && decompose(rings);
  if (hulls) return hulls.map((hull) => placePiece(hull, 0, options));
  throw new RangeError(
    rings.length === 1
      ? "polygon's outline crosses itself at one of its own points"
      : "polygon's holes must lie inside its outline and outside each other, and no outline may cross itself",
  );
}

export class Polygon extends ShapeBase {
  readonly kind = "polygon";
  readonly points: readonly Vec[];
  readonly holes: readonly (readonly Vec[])[];

  constructor(points: readonly Vec[], given?: PolygonOptions) {
    const options = checkOptions("polygon", given, NAMES);
    const outline = readPoints("polygon's points", points, 3);
    const holes = readHoles(given?.holes === undefined ? [] : given.holes, MAX_OUTLINE_POINTS - outline.length);
    super(options, piecesOf([outline, ...holes], options));
    this.points = outline;
    this.holes = holes;
    Object.freeze(this);
  }
}

/** The solid inside an outline of either winding, concave or not. The points are relative to the body's origin. */
export function polygon(points: readonly Vec[], options?: PolygonOptions): Polygon {
  return new Polygon(points, options);
}
