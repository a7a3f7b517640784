import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ENEMY_KINDS, type EnemyKind, WALL_KINDS, type WallKind, wall } from "../rules/levels.ts";
import { SQUARE_SIZE } from "../rules/stage.ts";
import { drawEnemy } from "./squares.ts";
import { wallPainter } from "./walls.ts";

const NOTES: Record<EnemyKind | WallKind, [name: string, note: string]> = {
  enemy: ["Enemy", "fires one bullet"],
  trio: ["Trio", "fires three"],
  slow: ["Slow", "fires two that linger"],
  mother: ["Mother", "flees, and breeds"],
  solid: ["Solid", "destroys bullets"],
  glass: ["Glass", "lets them through"],
  mirror: ["Mirror", "reflects them"],
};

const SWATCH = SQUARE_SIZE + 10;

/** A line of the key, with a picture painted as it is on the stage. */
function Entry({ kind, paint }: { kind: keyof typeof NOTES; paint(context: CanvasRenderingContext2D): void }): VNode {
  const picture = useMemo(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2 * SWATCH, height: 2 * SWATCH });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.scale(2, 2);
    paint(context);
    return canvas.toDataURL();
  }, [kind]);
  const [name, note] = NOTES[kind];
  return (
    <li>
      <img src={picture} alt="" width={SWATCH / 2} height={SWATCH / 2} />
      <span>
        <b>{name}</b> {note}
      </span>
    </li>
  );
}

export function Guide(): VNode {
  const middle = SWATCH / 2;
  return (
    <section class="panel">
      <h2>How to play</h2>
      <p class="note">
        <span class="for-keys">Steer with the arrows, WASD or a gamepad, or hold the mouse where you want to go.</span>
        <span class="for-touch">Steer with the stick, or hold a finger where you want to go.</span> Eat all the other
        squares.
      </p>
      <ul class="key note">
        {ENEMY_KINDS.map((kind) => (
          <Entry
            key={kind}
            kind={kind}
            paint={(context) => {
              context.translate(middle, middle);
              drawEnemy(context, kind);
            }}
          />
        ))}
        {WALL_KINDS.map((kind) => (
          <Entry key={kind} kind={kind} paint={wallPainter([wall(kind, middle, middle, SQUARE_SIZE, 26)])} />
        ))}
      </ul>
      <p class="note">
        After <span lang="zh">贪吃方块</span> (Greedy Square) by qq_41802626, which builds on Ian Martin's BulletHell
        Remake.
      </p>
    </section>
  );
}
