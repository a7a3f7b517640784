import { chain, circle, polygon, sin, World } from "carom";
import type { Scene, Stage } from "../scene.ts";

const HALF_LENGTH = 26;
/** Of the wheels, in radians a second. */
const TOP_SPIN = 13;
const MAX_TORQUE = 16;

const BODYWORK = [
  { x: -1.5, y: -0.25 },
  { x: 1.5, y: -0.25 },
  { x: 1.5, y: 0.15 },
  { x: 0.7, y: 0.3 },
  { x: 0.3, y: 0.8 },
  { x: -0.9, y: 0.8 },
  { x: -1.5, y: 0.2 },
];

const groundAt = (x: number): number => 1.1 * sin(0.3 * x) + 0.3 * sin(0.8 * x);

function create(): Stage {
  const world = new World({ gravity: { x: 0, y: -10 } });
  const hills = Array.from({ length: 4 * HALF_LENGTH + 1 }, (_, i) => i / 2 - HALF_LENGTH).map((x) => ({
    x,
    y: groundAt(x),
  }));
  world.add({ shape: chain([{ x: -HALF_LENGTH, y: 8 }, ...hills, { x: HALF_LENGTH, y: 8 }]), friction: 1 });

  const [x, y] = [-22, groundAt(-22) + 1.4];
  const chassis = world.add({ shape: polygon(BODYWORK), x, y, data: "chassis" });
  const axles = [-1, 1].map((side) => {
    const anchor = { x: x + 1.2 * side, y: y - 0.45 };
    const wheel = world.add({ shape: circle(0.45), ...anchor, density: 2, friction: 1.2 });
    const suspension = { axis: { x: 0, y: 1 }, spring: { hertz: 4, dampingRatio: 0.7 } };
    return world.addJoint({ type: "wheel", a: chassis, b: wheel, anchor, ...suspension, limits: [-0.2, 0.2] });
  });

  // Until a pedal is touched, the car turns round by the clock, so that rolling the world back rolls it back too.
  let pedals: { left: number; right: number } | undefined;
  world.on("beforeStep", () => {
    const throttle = pedals ? pedals.right - pedals.left : world.time % 18 < 9 ? 1 : -1;
    for (const axle of axles) axle.motor = { speed: -throttle * TOP_SPIN, maxTorque: MAX_TORQUE / axles.length };
  });
  const pedal = (side: "left" | "right") => (down: boolean) => {
    pedals = { left: 0, right: 0, ...pedals, [side]: down ? 1 : 0 };
  };
  return {
    world,
    controls: [
      { label: "Left", keys: ["ArrowLeft", "KeyA"], hold: pedal("left") },
      { label: "Right", keys: ["ArrowRight", "KeyD"], hold: pedal("right") },
    ],
  };
}

export const car: Scene = {
  name: "car",
  title: "Car on hills",
  description: "Two sprung, driven wheels on a chain of hills. It drives to and fro until you take over.",
  source: "features/car.ts",
  view: { x: 0, y: 3, width: 56, height: 20 },
  create,
};
