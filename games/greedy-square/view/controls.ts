import type { Vec } from "carom";
import { trackPointer } from "carom/canvas";
import { direction, keyHeld, onKeys, onPad, padHeld, paused, resumeOr } from "../../shared/index.ts";
import type { Controls } from "../game.ts";
import type { Level } from "../rules/levels.ts";
import type { Mode } from "../rules/match.ts";
import { camera, game, publishStatus } from "./state.ts";

/** The square steers for a pointer from where it would coast to in this many seconds, so that it does not overshoot. */
const COAST = 0.1;
/** Further than this from the pointer, in pixels, it goes flat out. */
const FULL_PULL = 40;

let rewindButtonHeld = false;
let pointer: Vec | null = null;

/** Asking for something new also ends a pause. */
function command<Args extends unknown[]>(run: (...args: Args) => void): (...args: Args) => void {
  return (...args) => {
    run(...args);
    paused.value = false;
    publishStatus();
  };
}

export const commands = {
  proceed: command(resumeOr(() => game.proceed())),
  retry: command(() => game.start()),
  replay: command(() => game.replay()),
  showMe: command(() => game.showMe()),
  pickMode: command((mode: Mode) => game.start(undefined, mode)),
  pickLevel: command((level: Level) => {
    game.start(level);
    // On a phone the picker is below the fold.
    scrollTo({ top: 0 });
  }),
};

export function bindControls(): void {
  const { proceed, retry, replay, showMe } = commands;
  onKeys({ Space: proceed, Enter: proceed, KeyR: retry, KeyV: replay, KeyH: showMe });
  onPad({ a: proceed, b: retry, y: replay, back: showMe });
  trackPointer(camera, (point) => {
    const pointAt = (place: Vec | null): void => {
      pointer = place;
    };
    pointAt(point);
    return { move: pointAt, end: () => pointAt(null) };
  });
}

export function holdRewind(down: boolean): void {
  rewindButtonHeld = down;
}

export function readControls(): Controls {
  return { move: towardPointer() ?? direction(), rewind: rewindButtonHeld || keyHeld("KeyZ") || padHeld("x") };
}

function towardPointer(): Vec | null {
  const { player } = game.match;
  if (!pointer || !player.alive) return null;
  const x = pointer.x - player.x - player.vx * COAST;
  const y = pointer.y - player.y - player.vy * COAST;
  const scale = Math.max(FULL_PULL, Math.abs(x), Math.abs(y));
  return { x: x / scale, y: y / scale };
}
