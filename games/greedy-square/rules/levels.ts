import { box, type Pose, type Shape, type Vec } from "carom";
import { STAGE } from "./stage.ts";

export const WALL_KINDS = ["solid", "glass", "mirror"] as const;
export type WallKind = (typeof WALL_KINDS)[number];

export const ENEMY_KINDS = ["enemy", "trio", "slow", "mother"] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export interface Wall extends Pose {
  readonly kind: WallKind;
  readonly shapes: readonly Shape[];
}

export interface EnemyStart extends Vec {
  readonly kind: EnemyKind;
}

/** Positions are centres. Every level also has the `BORDER`. */
export interface Level {
  readonly name: string;
  /** What is new here, told before the first move. */
  readonly hint: string;
  readonly player: Vec;
  readonly enemies: readonly EnemyStart[];
  readonly walls: readonly Wall[];
}

export function wall(kind: WallKind, x: number, y: number, width: number, height: number): Wall {
  return { kind, x, y, angle: 0, shapes: [box(width, height)] };
}

export function foe(kind: EnemyKind, x: number, y: number): EnemyStart {
  return { kind, x, y };
}

export const BORDER: readonly Wall[] = [
  wall("solid", STAGE.width / 2, 0, STAGE.width + 20, 20),
  wall("solid", STAGE.width / 2, STAGE.height, STAGE.width + 20, 20),
  wall("solid", 0, STAGE.height / 2, 20, STAGE.height + 20),
  wall("solid", STAGE.width, STAGE.height / 2, 20, STAGE.height + 20),
];

const DIVIDER = wall("solid", 400, 300, 20, 400);
const SHELF = wall("glass", 600, 300, 400, 20);
const PAIR = [foe("enemy", 600, 150), foe("enemy", 600, 450)];
const PEN = [wall("glass", 200, 300, 20, 320), wall("glass", 400, 150, 420, 20), wall("glass", 400, 450, 420, 20)];

export const LEVELS: readonly Level[] = [
  {
    name: "First bite",
    hint: "Touch the other square to eat it. Only its bullets hurt, and solid walls stop them.",
    player: { x: 200, y: 300 },
    enemies: [foe("enemy", 600, 300)],
    walls: [DIVIDER],
  },
  {
    name: "Seconds",
    hint: "A dark square grows inside an enemy just before it fires at where you are.",
    player: { x: 200, y: 300 },
    enemies: PAIR,
    walls: [DIVIDER],
  },
  {
    name: "Window shopping",
    hint: "Glass, drawn hollow, stops you but lets bullets through.",
    player: { x: 200, y: 300 },
    enemies: PAIR,
    walls: [DIVIDER, SHELF],
  },
  {
    name: "Three courses",
    hint: "The square with three dots fires three bullets at once.",
    player: { x: 200, y: 300 },
    enemies: [foe("enemy", 533, 150), foe("enemy", 666, 150), foe("trio", 533, 450)],
    walls: [DIVIDER, SHELF],
  },
  {
    name: "Room service",
    hint: "The doors are in the corners. Slide along the border to slip through.",
    player: { x: 400, y: 300 },
    enemies: [foe("enemy", 100, 150), foe("enemy", 100, 450), foe("enemy", 700, 150), foe("enemy", 700, 450)],
    walls: [
      wall("glass", 200, 300, 20, 450),
      wall("glass", 600, 300, 20, 450),
      wall("glass", 100, 300, 200, 20),
      wall("glass", 700, 300, 200, 20),
    ],
  },
  {
    name: "Silverware",
    hint: "Mirrors, bright and striped, send bullets back.",
    player: { x: 400, y: 300 },
    enemies: [
      foe("enemy", 100, 150),
      foe("enemy", 700, 450),
      foe("enemy", 400, 525),
      foe("trio", 100, 450),
      foe("trio", 700, 150),
    ],
    walls: [
      wall("glass", 200, 300, 20, 450),
      wall("glass", 700, 300, 200, 20),
      wall("glass", 400, 450, 200, 50),
      wall("solid", 600, 300, 20, 450),
      wall("mirror", 100, 300, 200, 20),
      wall("mirror", 400, 150, 200, 50),
    ],
  },
  {
    name: "Family dinner",
    hint: "The Mother, marked with a cross, runs away and bears more enemies. Eat her early.",
    player: { x: 100, y: 300 },
    enemies: [foe("mother", 400, 300), foe("trio", 600, 300), foe("enemy", 600, 60), foe("enemy", 600, 540)],
    walls: PEN,
  },
  {
    name: "Slow food",
    hint: "Squares with two rings leave slow bullets that fill the room. Don't linger.",
    player: { x: 100, y: 300 },
    enemies: [foe("trio", 400, 300), foe("slow", 600, 300), foe("slow", 600, 60), foe("slow", 600, 540)],
    walls: PEN,
  },
];
