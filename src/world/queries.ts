import { bits, finite, options, refuse, vector } from "../check.ts";
import { FindingLayout as F } from "../generated/layout.ts";
import { isShape, type Piece, type Shape } from "../shapes/index.ts";
import { frozenVec, type Pose, type Vec } from "../vec.ts";
import { type Body, partialPose } from "./body.ts";
import { writePoints } from "./body-options.ts";
import type { Core } from "./core.ts";

export interface QueryOptions {
  /** Only shapes whose category has one of these bits. Default all. */
  mask?: number;
}

export interface CastOptions<Data = unknown> extends QueryOptions {
  /** Pass through shapes whose mask has none of these bits, as a body of this category would. */
  category?: number;
  /** A body to pass through, such as the one that casts. */
  ignore?: Body<Data>;
}

export interface CastHit<Data = unknown> {
  readonly body: Body<Data>;
  readonly point: Vec;
  /** Out of the body. */
  readonly normal: Vec;
  readonly distance: number;
}

export interface Contact<Data = unknown> {
  readonly body: Body<Data>;
  readonly point: Vec;
  /** Toward that body. */
  readonly normal: Vec;
  readonly sensor: boolean;
}

/** A place, and a turn that defaults to 0. */
export type Placement = Vec & Partial<Pose>;

const QUERY_NAMES = new Set(["mask"]);
const CAST_NAMES = new Set(["mask", "category", "ignore"]);
const POINT: readonly Piece[] = [{ points: [], radius: 0 }];
/** The cosine above which two contacts with one body are the same touch. */
const SAME_DIRECTION = 0.9999;

function maskOf(given: QueryOptions | undefined, names: ReadonlySet<string>): number {
  const mask = given === undefined ? undefined : options("A query", given, names).mask;
  return mask === undefined ? -1 : bits("mask", mask);
}

function findingAt<Data>({ kernel }: Core<Data>, i: number): number {
  return (kernel.calls.findingsAddress() >>> 3) + i * (F.BYTES >> 3);
}

function bodyAt<Data>(core: Core<Data>, at: number): Body<Data> {
  return core.bodyNamed(core.kernel.i32[2 * at + F.body]);
}

function hitAt<Data>(core: Core<Data>, at: number): CastHit<Data> {
  const { f64 } = core.kernel;
  const point = frozenVec(f64[at + F.x], f64[at + F.y]);
  return {
    body: bodyAt(core, at),
    point,
    normal: frozenVec(f64[at + F.nx], f64[at + F.ny]),
    distance: f64[at + F.distance],
  };
}

function setProbe<Data>({ kernel }: Core<Data>, { points, radius }: Piece, angle: number): void {
  const centred = points.length === 1 && points[0].x === 0 && points[0].y === 0;
  writePoints(kernel, points);
  kernel.calls.setProbe(centred ? 0 : points.length, radius, angle);
}

export function piecesOf(shape: Shape): readonly Piece[] {
  if (!isShape(shape)) refuse("shape", "a shape", shape);
  if (shape.kind === "tiles") throw new TypeError("A query's shape cannot be tiles");
  return shape.pieces;
}

export function angleOf(name: string, pose: Placement): number {
  vector(name, partialPose(name, pose));
  return pose.angle === undefined ? 0 : finite(`${name}.angle`, pose.angle);
}

function castPiece<Data>(
  core: Core<Data>,
  from: Vec,
  to: Vec,
  given: CastOptions<Data> | undefined,
  all: boolean,
): number {
  const mask = maskOf(given, CAST_NAMES);
  const ignored = given?.ignore === undefined ? -1 : core.own("ignore", given.ignore).index;
  const category = given?.category === undefined ? 0 : bits("category", given.category);
  return core.kernel.calls.castProbe(
    from.x,
    from.y,
    to.x,
    to.y,
    given?.category === 0 ? 0 : mask,
    category,
    ignored,
    all,
  );
}

export function castNearest<Data>(
  core: Core<Data>,
  pieces: readonly Piece[] | undefined,
  from: Vec,
  angle: number,
  to: Vec,
  given: CastOptions<Data> | undefined,
): CastHit<Data> | null {
  let nearest: CastHit<Data> | null = null;
  for (const piece of pieces ?? POINT) {
    setProbe(core, piece, angle);
    if (castPiece(core, from, to, given, false) === 0) continue;
    const hit = hitAt(core, findingAt(core, 0));
    if (nearest === null || hit.distance < nearest.distance) nearest = hit;
  }
  return nearest;
}

/** It leaves no tie to the order in which the kernel found them, which depends on the grid's history. */
function nearerFirst<Data>(one: CastHit<Data>, other: CastHit<Data>): number {
  const turned = one.normal.x - other.normal.x || one.normal.y - other.normal.y;
  return one.distance - other.distance || one.body.index - other.body.index || turned;
}

/** Each body once, where the ray first meets it; nearest first. */
export function castAll<Data>(
  core: Core<Data>,
  from: Vec,
  to: Vec,
  given: CastOptions<Data> | undefined,
): CastHit<Data>[] {
  setProbe(core, POINT[0], 0);
  const hits = Array.from({ length: castPiece(core, from, to, given, true) }, (_, i) =>
    hitAt(core, findingAt(core, i)),
  );
  hits.sort(nearerFirst);
  const seen = new Set<Body<Data>>();
  return hits.filter(({ body }) => !seen.has(body) && seen.add(body));
}

/** In order of index. */
export function overlapping<Data>(
  core: Core<Data>,
  pieces: readonly Piece[] | undefined,
  at: Vec,
  angle: number,
  given: QueryOptions | undefined,
): Body<Data>[] {
  const mask = maskOf(given, QUERY_NAMES);
  const bodies: Body<Data>[] = [];
  for (const piece of pieces ?? POINT) {
    setProbe(core, piece, angle);
    const count = core.kernel.calls.findOverlaps(at.x, at.y, mask);
    for (let i = 0, first = findingAt(core, 0); i < count; i++) bodies.push(bodyAt(core, first + i * (F.BYTES >> 3)));
  }
  if (bodies.length < 2) return bodies;
  return bodies.sort((one, other) => one.index - other.index).filter((body, i) => body !== bodies[i - 1]);
}

/** A box from the origin to `max - min`; a flat one is a segment or a point. */
export function boxPieces(min: Vec, max: Vec): readonly Piece[] {
  const x = max.x - min.x;
  const y = max.y - min.y;
  if (x < 0) refuse("max.x", `at least min.x (${min.x})`, max.x);
  if (y < 0) refuse("max.y", `at least min.y (${min.y})`, max.y);
  if (x === 0 && y === 0) return POINT;
  const origin = { x: 0, y: 0 };
  return [{ points: x > 0 && y > 0 ? [origin, { x, y: 0 }, { x, y }, { x: 0, y }] : [origin, { x, y }], radius: 0 }];
}

export function contactsOf<Data>(core: Core<Data>, count: number): Contact<Data>[] {
  const byBody = new Map<Body<Data>, Contact<Data>[]>();
  for (let i = 0; i < count; i++) {
    const at = findingAt(core, i);
    const { body, point, normal } = hitAt(core, at);
    const sensor = core.kernel.i32[2 * at + F.sensor] !== 0;
    const known = byBody.get(body) ?? [];
    const repeats = (other: Contact<Data>): boolean =>
      other.sensor === sensor && (sensor || other.normal.x * normal.x + other.normal.y * normal.y > SAME_DIRECTION);
    if (!known.some(repeats)) byBody.set(body, [...known, { body, point, normal, sensor }]);
  }
  return [...byBody.values()].flat();
}
