// Checks a body's options, and builds it in the kernel.
import { finite, flag, nonNegative, oneOf, options, positive, refuse } from "../check.ts";
import { BodyLayout as B, MaterialLayout as M, SettingsLayout as S } from "../generated/layout.ts";
import { isShape, type Material, type Piece, type Shape, type Tiles } from "../shapes/index.ts";
import { materialChecks } from "../shapes/material.ts";
import type { Vec } from "../vec.ts";
import type { Kernel } from "./kernel.ts";

export type BodyType = "dynamic" | "static" | "kinematic";

export interface BodyOptions<Data = unknown> extends Partial<Material> {
  shape: Shape | readonly Shape[];
  /** Default "dynamic", or "static" for a body of chains and tiles. */
  type?: BodyType;
  x?: number;
  y?: number;
  angle?: number;
  vx?: number;
  vy?: number;
  spin?: number;
  /** In place of `density`. */
  mass?: number;
  linearDamping?: number;
  angularDamping?: number;
  gravityScale?: number;
  fixedRotation?: boolean;
  data?: Data;
}

export const MAX_BODIES = 2_000_000;
/** In the kernel's order. */
export const BODY_TYPES: readonly BodyType[] = ["static", "kinematic", "dynamic"];

type Check = (name: string, value: unknown) => unknown;
type Stored = number | boolean | Vec | null;

/** Where an option goes: among the body's settings, or else in its own record. */
export interface Field {
  readonly check: Check;
  readonly offset: number;
  readonly isSetting: boolean;
}

const setting = (check: Check, offset: number): Field => ({ check, offset, isSetting: true });
const state = (offset: number): Field => ({ check: finite, offset, isSetting: false });

const MATERIAL_FIELDS = Object.fromEntries(
  Object.entries(materialChecks).map(([name, check]) => [
    name,
    setting(check, name === "oneWay" ? M.oneWayX : M[name as keyof typeof M]),
  ]),
) as Record<keyof Material, Field>;

export const FIELDS = {
  ...MATERIAL_FIELDS,
  x: state(B.originX),
  y: state(B.originY),
  angle: state(B.angle),
  vx: state(B.vx),
  vy: state(B.vy),
  spin: state(B.spin),
  mass: setting(positive, S.givenMass),
  linearDamping: setting(nonNegative, S.linearDamping),
  angularDamping: setting(nonNegative, S.angularDamping),
  gravityScale: setting(finite, S.gravityScale),
  fixedRotation: setting(flag, S.fixedRotation),
} satisfies Record<string, Field>;

const FIELD_OF = new Map<string, Field>(Object.entries(FIELDS));
const NAMES = new Set(["shape", "type", "data", ...FIELD_OF.keys()]);

/** `oneWay` takes two places. */
export function storeField(f64: Float64Array, record: number, field: Field, value: unknown): void {
  if (field === FIELDS.oneWay) {
    f64[record + field.offset] = (value as Vec | null)?.x ?? 0;
    f64[record + field.offset + 1] = (value as Vec | null)?.y ?? 0;
  } else f64[record + field.offset] = +(value as number);
}

/** Bodies made in a loop mostly have the same shapes, and share one list of them. */
let lastShapes: readonly Shape[] = [];
let lastPlans: Plan[] = [];

function isAsLast(given: unknown): boolean {
  if (!Array.isArray(given)) return lastPlans.length === 1 && lastPlans[0].shape === given;
  let same = given.length > 0 && given.length === lastPlans.length;
  for (let i = 0; same && i < given.length; i++) same = given[i] === lastPlans[i].shape;
  return same;
}

function checkShapes(given: unknown): void {
  if (isAsLast(given)) return;
  const list = isShape(given) ? [given] : given;
  if (!Array.isArray(list) || list.length === 0) refuse("shape", "a shape or an array of shapes", given);
  const shapes = Array.from(list, (shape, i) => (isShape(shape) ? shape : refuse(`shape[${i}]`, "a shape", shape)));
  lastPlans = shapes.map(planOf);
  lastShapes = Object.freeze(shapes);
}

export function writePoints(kernel: Kernel, points: readonly Vec[]): void {
  for (let i = 0, at = kernel.points; i < points.length; i++) {
    kernel.f64[at++] = points[i].x;
    kernel.f64[at++] = points[i].y;
  }
}

function outlineOf({ options: { x, y }, columns, rowCount, size }: Tiles): Piece {
  const right = x + columns * size;
  const top = y + rowCount * size;
  return {
    points: [
      { x, y },
      { x: right, y },
      { x: right, y: top },
      { x, y: top },
    ],
    radius: 0,
  };
}

/** What the kernel needs of a shape, worked out once however many bodies share it. */
interface Plan {
  readonly shape: Shape;
  readonly cells: number;
  readonly isScenery: boolean;
  readonly pieces: readonly Piece[];
  readonly points: number;
  readonly own: readonly (readonly [Field, Stored])[];
  readonly ownFields: number;
}

const plans = new WeakMap<Shape, Plan>();

function planOf(shape: Shape): Plan {
  let plan = plans.get(shape);
  if (plan === undefined) {
    // Plain copies: reading a frozen array is several times slower.
    const pieces = (shape.kind === "tiles" ? [outlineOf(shape)] : [...shape.pieces]).map(({ points, radius }) => ({
      points: [...points],
      radius,
    }));
    const own: [Field, Stored][] = [];
    let ownFields = 0;
    for (const name in shape.options) {
      const field = MATERIAL_FIELDS[name as keyof Material];
      if (field === undefined) continue;
      own.push([field, shape.options[name as keyof Material] as Stored]);
      ownFields |= (field === FIELDS.oneWay ? 3 : 1) << field.offset;
    }
    const points = pieces.reduce((sum, piece) => sum + piece.points.length, 0);
    const cells = shape.kind === "tiles" ? shape.cells.length : 0;
    const isScenery = shape.kind === "chain" || shape.kind === "tiles";
    plan = { shape, cells, isScenery, pieces, points, own, ownFields };
    plans.set(shape, plan);
  }
  return plan;
}

function addShape(kernel: Kernel, body: number, { shape, pieces, own, ownFields }: Plan, source: number): void {
  for (const { points, radius } of pieces) {
    writePoints(kernel, points);
    for (const [field, value] of own) storeField(kernel.f64, kernel.draft, field, value);
    const index = kernel.calls.addShape(body, points.length, radius, source, ownFields);
    if (shape.kind === "tiles") {
      const address = kernel.calls.makeTiles(index, shape.columns, shape.rowCount, shape.size);
      kernel.bytesAt(address, shape.cells.length).set(shape.cells);
    }
  }
}

interface Checked {
  readonly name: string;
  readonly field: Field | undefined;
  given: unknown;
  value: unknown;
}

/** The options of the last body, in their order. What the next one repeats need not be looked up or checked again. */
const checked: Checked[] = [];

/** An instance of a class may give its options through getters, which a loop over its keys would miss. */
function plainOptions(given: BodyOptions): BodyOptions {
  if (given?.constructor === Object) return given;
  options("A body", given, NAMES);
  return Object.fromEntries([...NAMES].map((name) => [name, given[name as keyof BodyOptions]])) as never;
}

function checkFields(given: BodyOptions): number {
  let count = 0;
  for (const name in given) {
    const value = given[name as keyof BodyOptions];
    if (checked[count]?.name !== name) {
      if (!NAMES.has(name)) options("A body", given, NAMES);
      checked[count] = { name, field: FIELD_OF.get(name), given: undefined, value: undefined };
    }
    const option = checked[count++];
    if (option.field === undefined || (Object.is(value, option.given) && typeof value !== "object")) continue;
    option.value = value === undefined ? undefined : option.field.check(name, value);
    option.given = value;
  }
  if (given.mass !== undefined && given.density !== undefined) {
    throw new TypeError(`A body takes density (given ${given.density}) or mass (given ${given.mass}), not both`);
  }
  return count;
}

/** For a speed given to a static body. */
export function checkStill(speed = 0): void {
  if (speed !== 0) throw new TypeError(`A static body cannot move at ${speed}: make its type "kinematic"`);
}

/** Checks everything first, so that a refusal changes nothing. `wanted` is a free index to take, or -1 for any. */
export function buildBody(
  kernel: Kernel,
  given: BodyOptions,
  wanted: number,
): { index: number; shapes: readonly Shape[] } {
  const count = checkFields(plainOptions(given));
  checkShapes(given.shape);
  let pieces = 0;
  let points = 0;
  let cells = 0;
  let scenery = true;
  for (const plan of lastPlans) {
    pieces += plan.pieces.length;
    points += plan.points;
    cells += plan.cells;
    scenery &&= plan.isScenery;
  }
  const type = given.type === undefined ? (scenery ? "static" : "dynamic") : oneOf("type", given.type, BODY_TYPES);
  if (type === "static") checkStill(given.vx || given.vy || given.spin);
  const index = kernel.calls.addBody(
    wanted,
    type === "static",
    lastPlans.length,
    pieces,
    points,
    Math.ceil(cells / 16),
  );
  const settings = kernel.settings(index);
  const record = kernel.body(index);
  kernel.f64[settings + S.type] = BODY_TYPES.indexOf(type);
  for (let i = 0; i < count; i++) {
    const { field, value } = checked[i];
    if (field && value !== undefined) storeField(kernel.f64, field.isSetting ? settings : record, field, value);
  }
  try {
    for (let i = 0; i < lastPlans.length; i++) addShape(kernel, index, lastPlans[i], i);
    kernel.calls.buildBody(index);
  } catch (error) {
    kernel.calls.discardBody(index);
    throw error;
  }
  return { index, shapes: lastShapes };
}
