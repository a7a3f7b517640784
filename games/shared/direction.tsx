import { signal } from "@preact/signals";
import type { Vec } from "carom";
import type { VNode } from "preact";
import { type PadButton, padHeld, padStick } from "./gamepad.ts";
import { keyHeld } from "./keyboard.ts";

const CENTRED: Vec = { x: 0, y: 0 };
/** The share of the stick's width that a thumb travels for a full push. */
const THROW = 0.3;
const thumb = signal(CENTRED);

/** Where the player is steering, by arrows, WASD, a gamepad or the touch stick: each axis from -1 to 1, y down. */
export function direction(): Vec {
  const held = (button: PadButton, ...keys: string[]): number => Number(padHeld(button) || keyHeld(...keys));
  const pressed = {
    x: held("right", "ArrowRight", "KeyD") - held("left", "ArrowLeft", "KeyA"),
    y: held("down", "ArrowDown", "KeyS") - held("up", "ArrowUp", "KeyW"),
  };
  return [pressed, thumb.peek(), padStick()].find(({ x, y }) => x !== 0 || y !== 0) ?? CENTRED;
}

function follow(event: PointerEvent): void {
  const stick = event.currentTarget as HTMLElement;
  if (event.type === "pointerdown") stick.setPointerCapture(event.pointerId);
  if (!stick.hasPointerCapture(event.pointerId)) return;
  const { left, top, width } = stick.getBoundingClientRect();
  const x = (event.clientX - left - width / 2) / (width * THROW);
  const y = (event.clientY - top - width / 2) / (width * THROW);
  const beyond = Math.max(1, Math.hypot(x, y));
  thumb.value = { x: x / beyond, y: y / beyond };
}

function release(): void {
  thumb.value = CENTRED;
}

/** Feeds `direction`. It shows only where there is a touch screen. */
export function TouchStick(): VNode {
  return (
    <div
      class="stick"
      role="application"
      aria-label="Touch stick"
      style={{ "--x": String(thumb.value.x), "--y": String(thumb.value.y) }}
      ref={release}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={release}
    />
  );
}
