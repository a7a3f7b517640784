// Where the cushions and pockets are. The engine's bodies and the drawing are both made from these.
import { cos, sin, type Vec } from "carom";
import { along } from "../vectors.ts";
import { TABLE_LENGTH, TABLE_WIDTH } from "./constants.ts";

export const CUSHION_DEPTH = 0.05;
/** The wood behind the cushions. */
export const RAIL = 0.075;
export const OUTER_LENGTH = TABLE_LENGTH + 2 * (CUSHION_DEPTH + RAIL);
export const OUTER_WIDTH = TABLE_WIDTH + 2 * (CUSHION_DEPTH + RAIL);

const DEGREE = Math.PI / 180;
const CORNER = { width: 0.116, facing: 142 * DEGREE, shelf: 0.04 };
const SIDE = { width: 0.129, facing: 104 * DEGREE, shelf: 0.005 };

const END = TABLE_LENGTH / 2;
const EDGE = TABLE_WIDTH / 2;
/** How far short of the table's corner a cushion's nose stops. */
const CORNER_GAP = CORNER.width * Math.SQRT1_2;

export interface Pocket {
  /** The middle of the line between the two jaws. */
  readonly mouth: Vec;
  readonly width: number;
  /** The unit vector that leads into the pocket. */
  readonly inward: Vec;
  /** A ball drops when its centre passes the line through here that is square to `inward`. */
  readonly brink: Vec;
}

function pocketAt(signX: number, signY: number): Pocket {
  const isSide = signX === 0;
  const { width, shelf } = isSide ? SIDE : CORNER;
  const inset = isSide ? 0 : CORNER_GAP / 2;
  const scale = isSide ? 1 : Math.SQRT1_2;
  const mouth = { x: signX * (END - inset), y: signY * (EDGE - inset) };
  const inward = { x: signX * scale, y: signY * scale };
  return { mouth, width, inward, brink: along(mouth, inward, shelf) };
}

/** Counter-clockwise from the head. A pocket is known by its place in this list. */
export const POCKETS: readonly Pocket[] = [
  pocketAt(-1, -1),
  pocketAt(0, -1),
  pocketAt(1, -1),
  pocketAt(1, 1),
  pocketAt(0, 1),
  pocketAt(-1, 1),
];

/** How much longer a cushion is at its back than at its nose, at one end. */
const flare = (facing: number): number => (-CUSHION_DEPTH * cos(facing)) / sin(facing);

const longCushion = (signX: number, signY: number): Vec[] => [
  { x: (signX * SIDE.width) / 2, y: signY * EDGE },
  { x: signX * (END - CORNER_GAP), y: signY * EDGE },
  { x: signX * (END - CORNER_GAP + flare(CORNER.facing)), y: signY * (EDGE + CUSHION_DEPTH) },
  { x: signX * (SIDE.width / 2 - flare(SIDE.facing)), y: signY * (EDGE + CUSHION_DEPTH) },
];

const shortCushion = (signX: number): Vec[] => [
  { x: signX * END, y: CORNER_GAP - EDGE },
  { x: signX * END, y: EDGE - CORNER_GAP },
  { x: signX * (END + CUSHION_DEPTH), y: EDGE - CORNER_GAP + flare(CORNER.facing) },
  { x: signX * (END + CUSHION_DEPTH), y: CORNER_GAP - EDGE - flare(CORNER.facing) },
];

/** Four corners each; the first two are the ends of the nose. */
export const CUSHIONS: readonly (readonly Vec[])[] = [-1, 1].flatMap((signX) => [
  shortCushion(signX),
  longCushion(signX, -1),
  longCushion(signX, 1),
]);
