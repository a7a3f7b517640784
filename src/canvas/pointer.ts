import type { Vec } from "../vec.ts";
import type { Camera } from "./camera.ts";

/** What to do with the rest of one press. Points are in the world. */
export interface Gesture {
  move?(point: Vec, event: PointerEvent): void;
  /** `cancelled` means that the pointer was not lifted: the browser took it over, or tracking stopped. */
  end?(point: Vec, cancelled: boolean): void;
}

/**
 * Calls `onPress` for each press of a mouse, pen or finger, and follows the gesture that it returns, beyond the
 * canvas's edge too. A press that one tracker takes is not offered to later ones. Returns a function that stops.
 */
export function trackPointer(
  camera: Camera,
  onPress: (point: Vec, event: PointerEvent) => Gesture | undefined,
): () => void {
  const { canvas } = camera;
  const presses = new Map<number, { gesture: Gesture; point: Vec }>();
  const listening = new AbortController();
  const { signal } = listening;

  function down(event: PointerEvent): void {
    if (event.button !== 0 || event.defaultPrevented) return;
    const point = camera.pointAt(event);
    const gesture = onPress(point, event);
    if (!gesture) return;
    event.preventDefault();
    canvas.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, { gesture, point });
  }

  function move(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    if (!press) return;
    press.point = camera.pointAt(event);
    press.gesture.move?.(press.point, event);
  }

  function end(id: number, cancelled: boolean): void {
    const press = presses.get(id);
    presses.delete(id);
    press?.gesture.end?.(press.point, cancelled);
  }

  canvas.style.touchAction = "none";
  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", (event) => end(event.pointerId, false), { signal });
  canvas.addEventListener("pointercancel", (event) => end(event.pointerId, true), { signal });
  return () => {
    listening.abort();
    for (const id of presses.keys()) end(id, true);
  };
}
