import { nonNegative } from "../check.ts";
import type { Body, World } from "../index.ts";
import type { Vec } from "../vec.ts";
import type { Camera } from "./camera.ts";
import { boundsOf } from "./placement.ts";
import { trackPointer } from "./pointer.ts";

/** How near a press must come to a body, in CSS pixels: a fingertip hides a small one. */
const SLACK = 10;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 16;
/** The camera's width stays within these, so that no amount of zooming reaches 0 or overflows. */
const [NARROWEST, WIDEST] = [1e-9, 1e12];

export interface Grip<Data> {
  readonly body: Body<Data>;
  move(target: Vec): void;
  /** Lets go. The body keeps its velocity, so it can be thrown. */
  end(): void;
}

/** Takes hold of the dynamic body at a point, or else of one within `slack` of it. It needs no DOM. */
export function grab<Data>(world: World<Data>, point: Vec, slack = 0): Grip<Data> | undefined {
  const movable = (body: Body<Data>): boolean => body.type === "dynamic";
  const { min, max } = boundsOf([point], nonNegative("slack", slack));
  const body = world.queryPoint(point).find(movable) ?? world.queryBox(min, max).find(movable);
  if (!body) return undefined;
  const joint = world.addJoint({ type: "target", a: body, anchor: point, target: point });
  return {
    body,
    move(target: Vec): void {
      // The game may remove the body, and the joint with it, at any time.
      if (joint.alive) joint.target = target;
    },
    end: () => joint.remove(),
  };
}

/** Lets pointers pick up, drag and throw dynamic bodies. Returns a function that stops. */
export function dragBodies<Data>(camera: Camera, world: World<Data>): () => void {
  return trackPointer(camera, (point) => grab(world, point, SLACK * camera.pixel));
}

/** Scales the view by `factor`, and moves it so that the world point `from` appears where `to` does now. */
function carry(camera: Camera, from: Vec, to: Vec, factor: number): void {
  const { x, y, width, height } = camera.view;
  const scale = Math.min(Math.max(width * factor, NARROWEST), WIDEST) / width;
  camera.set({
    x: from.x + (x - to.x) * scale,
    y: from.y + (y - to.y) * scale,
    width: width * scale,
    height: height * scale,
  });
}

/** Lets a drag move the camera, and the wheel or a pinch zoom it. Returns a function that stops. */
export function panAndZoom(camera: Camera): () => void {
  const fingers = new Set<{ last: PointerEvent }>();
  const distance = (a: Vec, b: Vec): number => Math.hypot(a.x - b.x, a.y - b.y);
  const middle = (a: Vec, b: Vec): Vec => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

  const stopTracking = trackPointer(camera, (_, press) => {
    const finger = { last: press };
    fingers.add(finger);
    return {
      move(to: Vec, event: PointerEvent): void {
        const from = camera.pointAt(finger.last);
        const other = [...fingers].find((each) => each !== finger);
        finger.last = event;
        if (other) {
          const pivot = camera.pointAt(other.last);
          const [was, is] = [from, to].map((point) => Math.max(distance(point, pivot), camera.pixel));
          carry(camera, middle(from, pivot), middle(to, pivot), was / is);
        } else carry(camera, from, to, 1);
      },
      end: () => fingers.delete(finger),
    };
  });

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const point = camera.pointAt(event);
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    carry(camera, point, point, Math.exp(pixels * ZOOM_PER_WHEEL_PIXEL));
  }

  camera.canvas.addEventListener("wheel", wheel, { passive: false });
  return () => {
    stopTracking();
    camera.canvas.removeEventListener("wheel", wheel);
  };
}
