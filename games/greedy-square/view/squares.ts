// The look of the player and the enemies, each drawn about the origin.
import type { Vec } from "carom";
import { theme } from "../../shared/index.ts";
import type { EnemyKind } from "../rules/levels.ts";
import { SQUARE_SIZE } from "../rules/stage.ts";
import type { Tint } from "../sparks.ts";

export const COLOURS: Record<Tint, string> = {
  player: theme.green,
  enemy: theme.red,
  trio: theme.blue,
  slow: theme.violet,
  mother: theme.orange,
  bullet: theme.yellow,
};

/** As SVG path data. */
export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0`;
const ring = (x: number): string => disc(x, 0, 8) + disc(x, 0, 4.5);

/** Each enemy wears what it fires, so that colour is never the only way to tell them apart. */
const MARKS: Record<EnemyKind, Path2D> = {
  enemy: new Path2D(disc(0, 0, 7)),
  trio: new Path2D(disc(0, -9, 5.5) + disc(-10, 8, 5.5) + disc(10, 8, 5.5)),
  slow: new Path2D(ring(-10) + ring(10)),
  mother: new Path2D("M-4-14h8v10h10v8h-10v10h-8v-10h-10v-8h10z"),
};

const EYES = new Path2D(disc(-10, -7, 4.5) + disc(10, -7, 4.5));

function fillSquare(context: CanvasRenderingContext2D, size: number, colour: string): void {
  context.beginPath();
  context.roundRect(-size / 2, -size / 2, size, size, 3);
  context.fillStyle = colour;
  context.fill();
}

/** `warning` is from 0 to 1: how far the dark square has grown. */
export function drawEnemy(context: CanvasRenderingContext2D, kind: EnemyKind, warning = 0): void {
  fillSquare(context, SQUARE_SIZE, COLOURS[kind]);
  context.fillStyle = theme.night;
  context.fill(MARKS[kind], "evenodd");
  if (warning === 0) return;
  context.save();
  fillSquare(context, warning * (SQUARE_SIZE - 6), theme.night);
  context.clip();
  context.fillStyle = COLOURS.bullet;
  context.fill(MARKS[kind], "evenodd");
  context.restore();
}

/** The face turns to `look`, whose length is at most 1, and the mouth opens with `appetite`, from 0 to 1. */
export function drawPlayer(context: CanvasRenderingContext2D, look: Vec, appetite: number): void {
  fillSquare(context, SQUARE_SIZE, COLOURS.player);
  context.translate(6 * look.x, 5 * look.y);
  context.fillStyle = theme.night;
  context.fill(EYES);
  context.beginPath();
  context.roundRect(-9 - 5 * appetite, 6 - 3 * appetite, 18 + 10 * appetite, 5 + 10 * appetite, [2, 2, 9, 9]);
  context.fill();
}
