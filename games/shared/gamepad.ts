import type { Vec } from "carom";
import { frameLoop } from "carom/canvas";

/** Places in the standard gamepad mapping. */
const BUTTONS = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
/** A stick at rest reads up to about this far from the middle. */
const DEAD_ZONE = 0.25;

export type PadButton = keyof typeof BUTTONS;

// Some browsers offer gamepads only to pages served over HTTPS.
const pads = (): Gamepad[] => navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];

export function padHeld(button: PadButton): boolean {
  return pads().some((pad) => pad.buttons[BUTTONS[button]]?.pressed);
}

/** The first left stick that is pushed, with y down. */
export function padStick(): Vec {
  const sticks = pads().map(({ axes: [x = 0, y = 0] }) => ({ x, y }));
  return sticks.find(({ x, y }) => Math.hypot(x, y) > DEAD_ZONE) ?? { x: 0, y: 0 };
}

/** Runs an action when its button goes down. Returns a function that stops. */
export function onPad(actions: Partial<Record<PadButton, () => void>>): () => void {
  const buttons = Object.keys(actions) as PadButton[];
  let before = buttons.filter(padHeld);
  return frameLoop(() => {
    const now = buttons.filter(padHeld);
    for (const button of now) if (!before.includes(button)) actions[button]?.();
    before = now;
  });
}
